import { attempt, InputError, isInputError, plural, quote } from "@games/core-text";
import { type Level, type Move, play } from "@games/platform";
import { cycleCell, setPlay } from "@games/platform/edit";
import { explain } from "@games/platform/explain";
import { solve } from "@games/platform/solve";
import type { Edit } from "../../worker/engine";
import { Plays } from "./plays";

export type Command =
  | { readonly kind: "cycle"; readonly row: keyof Level; readonly tile: number }
  | { readonly kind: "move"; readonly move: Move }
  | { readonly kind: "take-back" | "solve" };

export function edit(text: string, selected: number, command: Command): Edit {
  const plays = new Plays(text);
  const fresh = plays.all.length;
  const index = Math.min(selected, fresh);
  const { level, inputs } = plays.at(index);
  const write = (at: number, moves: string, playFrom: number): Edit => {
    return { text: setPlay(text, at, { level, inputs: moves }), index: at, playFrom };
  };
  switch (command.kind) {
    case "cycle":
      return { text: cycleCell(text, level, command.row, command.tile) };
    case "move": {
      const isOver = !isInputError(attempt(() => play({ level, inputs })));
      return isOver ? write(fresh, command.move, 0) : write(index, inputs + command.move, inputs.length);
    }
    case "take-back": {
      const played = [...explain({ level, inputs })].length;
      if (played === 0) return { text };
      // A play's last move takes its line with it. Selecting a fresh play keeps the next press off its neighbour.
      return { ...write(index, inputs.slice(0, played - 1), played - 1), index: played === 1 ? fresh - 1 : index };
    }
    case "solve": {
      const best = solve(level);
      if (!best.solved) throw new InputError("unsolvable", best.reason);
      const message = `The best score is ${best.score}, in ${plural(best.inputs.length, "input")}: ${quote(best.inputs)}`;
      const same = plays.all.findIndex(
        (each) => each.inputs === best.inputs && each.level.sky === level.sky && each.level.ground === level.ground,
      );
      return {
        ...(same < 0 ? write(inputs === "" ? index : fresh, best.inputs, 0) : { text, index: same, playFrom: 0 }),
        message,
      };
    }
  }
}
