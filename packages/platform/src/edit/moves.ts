// Playing a level by editing its input. An index past the last play means a new play, which has no line yet.
import { InputError, inRange } from "@games/core-text";
import { explain } from "../explain/steps";
import { toMove } from "../notation/arguments";
import { type Move, playMoves } from "../rules/game";
import { isSameLevel } from "../rules/level";
import type { Play } from "../rules/play";
import { solve } from "../solve/solve";
import { open } from "./edit";
import type { Editor } from "./editor";

/** An input after an edit of one play. */
export interface PlayEdit {
  readonly text: string;
  /** The play's index in the new text. It is the number of plays if the play has no line there. */
  readonly index: number;
  /** The play's inputs after the edit. */
  readonly inputs: string;
}

/** An input that holds the best play. */
export interface BestPlayEdit extends PlayEdit {
  readonly score: number;
}

function select(text: string, wanted: number): { editor: Editor; index: number; play: Play } {
  const editor = open(text);
  const index = Math.min(inRange("play's index", wanted, 0), editor.plays.length);
  return { editor, index, play: editor.plays[index] ?? { level: editor.level, inputs: "" } };
}

function writePlay(editor: Editor, index: number, play: Play): string {
  return index < editor.plays.length ? editor.replacePlay(index, play.inputs) : editor.addPlay(play);
}

/**
 * Adds a move to a play.
 *
 * @throws InputError for the first fault in the text, or `play-over` if that game has ended.
 */
export function addMove(text: string, playIndex: number, move: Move): PlayEdit {
  const { editor, index, play } = select(text, playIndex);
  if (playMoves(play.level, play.inputs).status !== "playing") {
    throw new InputError("play-over", "this play is over", { hint: "Undo a move, or start a new play." });
  }
  const inputs = play.inputs + toMove(move);
  return { text: writePlay(editor, index, { level: play.level, inputs }), index, inputs };
}

/**
 * Starts a play with some inputs, on the level of another play.
 *
 * @throws InputError for the first fault in the text.
 */
export function startPlay(text: string, playIndex: number, inputs: Move | ""): PlayEdit {
  const { editor, play } = select(text, playIndex);
  const index = editor.plays.length;
  // On the last level, a play needs no line until its first move.
  if (inputs === "" && isSameLevel(play.level, editor.level)) return { text, index, inputs };
  return { text: editor.addPlay({ level: play.level, inputs }), index, inputs };
}

/**
 * Takes back the last move that was played, with any inputs after the end. The level always stays.
 *
 * @throws InputError for the first fault in the text.
 */
export function undoMove(text: string, playIndex: number): PlayEdit {
  const { editor, index, play } = select(text, playIndex);
  if (play.inputs === "") return { text, index, inputs: "" };
  let played = 0;
  for (const _ of explain(play)) played++;
  const inputs = play.inputs.slice(0, played - 1);
  const edited = editor.replacePlay(index, inputs);
  // If the play has lost its line, its old index is now its neighbour's.
  const count = inputs === "" ? open(edited).plays.length : editor.plays.length;
  return { text: edited, index: count < editor.plays.length ? count : index, inputs };
}

/**
 * Adds the best play on a play's level, unless the input has it already. It takes the place of a play with no inputs.
 *
 * @throws InputError for the first fault in the text, or `unsolvable`.
 */
export function addBestPlay(text: string, playIndex: number): BestPlayEdit {
  const { editor, index: selected, play } = select(text, playIndex);
  const best = solve(play.level);
  if (!best.solved) throw new InputError("unsolvable", best.reason);
  const { inputs, score } = best;
  const same = editor.plays.findIndex((each) => each.inputs === inputs && isSameLevel(each.level, play.level));
  if (same >= 0) return { text, index: same, inputs, score };
  const index = play.inputs === "" ? selected : editor.plays.length;
  return { text: writePlay(editor, index, { level: play.level, inputs }), index, inputs, score };
}
