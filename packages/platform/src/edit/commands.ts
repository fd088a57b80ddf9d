import { type Edit, plural, quote, UNDO_HINT } from "@games/core-text";
import { type Move, playMoves } from "../rules/game";
import { type Level, PIT } from "../rules/level";
import { cycleCell, readPlays, resizeLevel } from "./edit";
import { addBestPlay, addMove, startPlay, undoMove } from "./moves";

/** What an editor can do to the selected play, or to its level. */
export type EditCommand =
  | { readonly kind: "cycle"; readonly row: keyof Level; readonly tile: number }
  | { readonly kind: "resize"; readonly length: number }
  /** `isHeld` marks the repeats of a key that is held down. */
  | { readonly kind: "move"; readonly move: Move; readonly isHeld?: boolean }
  | { readonly kind: "new-play" | "undo-move" | "solve" };

export function applyCommand(text: string, command: EditCommand, selected: number): Edit {
  const { plays, level: lastLevel } = readPlays(text);
  const { level, inputs: played } = plays[selected] ?? { level: lastLevel, inputs: "" };
  switch (command.kind) {
    case "cycle":
      return { text: cycleCell(text, level, command.row, command.tile) };
    case "resize":
      return resize(text, level, command.length);
    case "move": {
      const isOver = playMoves(level, played).status !== "playing";
      // Once a game is over, only a fresh press starts the next.
      if (isOver && command.isHeld) return { text };
      const { inputs, ...moved } = (isOver ? startPlay : addMove)(text, selected, command.move);
      return { ...moved, playFrom: inputs.length - 1 };
    }
    case "new-play": {
      const { inputs, ...started } = startPlay(text, selected, "");
      return { ...started, playFrom: inputs.length };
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

function resize(before: string, level: Level, length: number): Edit {
  const text = resizeLevel(before, level, length);
  const cut = level.ground.length - length;
  if (cut <= 0) return { text };
  const filled = level.ground[length - 1] === PIT ? ", and filled the pit at the new end" : "";
  return { text, message: `Cut off ${plural(cut, "tile")}${filled}. ${UNDO_HINT}` };
}
