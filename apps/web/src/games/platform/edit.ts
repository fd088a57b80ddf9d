import { plural, quote } from "@games/core-text";
import { type Level, type Move, progress } from "@games/platform";
import { addBestPlay, addMove, cycleCell, readPlays, undoMove } from "@games/platform/edit";
import type { Edit } from "../../worker/engine";

export type Command =
  | { readonly kind: "cycle"; readonly row: keyof Level; readonly tile: number }
  /** `isHeld` marks the repeats of a key that is held down. */
  | { readonly kind: "move"; readonly move: Move; readonly isHeld?: boolean }
  | { readonly kind: "undo-move" | "solve" };

export function edit(text: string, selected: number, command: Command): Edit {
  switch (command.kind) {
    case "cycle": {
      const { plays, level } = readPlays(text);
      return { text: cycleCell(text, plays[selected]?.level ?? level, command.row, command.tile) };
    }
    case "move": {
      const { plays } = readPlays(text);
      const play = plays[selected];
      const isOver = play !== undefined && progress(play).status !== "playing";
      // Once a game is over, only a fresh press starts the next.
      if (isOver && command.isHeld) return { text };
      const { inputs, ...moved } = addMove(text, isOver ? plays.length : selected, command.move);
      return { ...moved, playFrom: inputs.length - 1 };
    }
    case "undo-move": {
      const { inputs, ...undone } = undoMove(text, selected);
      return { ...undone, playFrom: inputs.length };
    }
    case "solve": {
      const { inputs, score, ...solved } = addBestPlay(text, selected);
      const message = `The best score is ${score}, in ${plural(inputs.length, "input")}: ${quote(inputs)}`;
      return { ...solved, playFrom: 0, message };
    }
  }
}
