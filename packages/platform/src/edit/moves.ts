// Playing a level by editing its input. An index past the last play means a new play, which has no line yet.
import { InputError, inRange } from "@games/core-text";
import { explain } from "../explain/steps";
import { toMove } from "../notation/arguments";
import { type Move, playMoves } from "../rules/game";
import { isSameLevel } from "../rules/level";
import type { Play } from "../rules/play";
import { solve } from "../solve/solve";
import type { Draft } from "./draft";
import { open } from "./edit";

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

function select(text: string, wanted: number): { draft: Draft; index: number; play: Play } {
  const draft = open(text);
  const index = Math.min(inRange("play's index", wanted, 0), draft.plays.length);
  return { draft, index, play: draft.plays[index] ?? { level: draft.level, inputs: "" } };
}

function writePlay(draft: Draft, index: number, play: Play): string {
  return index < draft.plays.length ? draft.replacePlay(index, play.inputs) : draft.addPlay(play);
}

/**
 * Adds a move to a play.
 *
 * @throws InputError for the first fault in the text, or `play-over` if that game has ended.
 */
export function addMove(text: string, playIndex: number, move: Move): PlayEdit {
  const { draft, index, play } = select(text, playIndex);
  if (playMoves(play.level, play.inputs).status !== "playing") {
    throw new InputError("play-over", "this play is over", { hint: "Undo a move, or start a new play." });
  }
  const inputs = play.inputs + toMove(move);
  return { text: writePlay(draft, index, { level: play.level, inputs }), index, inputs };
}

/**
 * Takes back the last move that was played, with any inputs after the end. The level always stays.
 *
 * @throws InputError for the first fault in the text.
 */
export function undoMove(text: string, playIndex: number): PlayEdit {
  const { draft, index, play } = select(text, playIndex);
  if (play.inputs === "") return { text, index, inputs: "" };
  let played = 0;
  for (const _ of explain(play)) played++;
  const inputs = play.inputs.slice(0, played - 1);
  const edited = draft.replacePlay(index, inputs);
  // If the play has lost its line, its old index is now its neighbour's.
  const count = inputs === "" ? open(edited).plays.length : draft.plays.length;
  return { text: edited, index: count < draft.plays.length ? count : index, inputs };
}

/**
 * Adds the best play on a play's level, unless the input has it already. It takes the place of a play with no inputs.
 *
 * @throws InputError for the first fault in the text, or `unsolvable`.
 */
export function addBestPlay(text: string, playIndex: number): BestPlayEdit {
  const { draft, index: selected, play } = select(text, playIndex);
  const best = solve(play.level);
  if (!best.solved) throw new InputError("unsolvable", best.reason);
  const { inputs, score } = best;
  const same = draft.plays.findIndex((each) => each.inputs === inputs && isSameLevel(each.level, play.level));
  if (same >= 0) return { text, index: same, inputs, score };
  const index = play.inputs === "" ? selected : draft.plays.length;
  return { text: writePlay(draft, index, { level: play.level, inputs }), index, inputs, score };
}
