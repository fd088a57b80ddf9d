// The rules take only checked values. These functions check what a caller of the package passes in.
import { badArgument, InputError, inRange, isRecord } from "@games/core-text";
import type { Move, State } from "../rules/game";
import { isSameLevel, type Level } from "../rules/level";
import type { Play } from "../rules/play";
import { readMoves } from "./parse-inputs";
import { levelOfMatrix, levelOfRows } from "./parse-level";

/** A level as the kata writes it: two arrays of one-character strings, the sky and then the ground. */
export type Matrix = readonly (readonly string[])[];

/** The levels that were checked, so that many plays or steps on one long level do not check it again each time. */
const checkedLevels = new WeakMap<object, { readonly given: Level; readonly checked: Level }>();

export function toLevel(level: Level | Matrix): Level {
  const known = checkedLevels.get(level);
  if (known !== undefined && isSameLevel(known.given, level as Level)) return known.checked;
  if (Array.isArray(level)) return levelOfMatrix(level);
  const { sky, ground }: Partial<Record<string, unknown>> = isRecord(level) ? level : {};
  if (typeof sky !== "string" || typeof ground !== "string") {
    const expected = "{ sky, ground } with two strings, as parseLevels gives, or the kata's two arrays";
    throw badArgument("level", expected, level);
  }
  // As in a file, spaces at the end of the sky mean nothing.
  const checked = levelOfRows(sky.trimEnd().padEnd(ground.length), ground);
  checkedLevels.set(level, { given: { sky, ground }, checked });
  return checked;
}

export function toMoves(inputs: string): string {
  if (typeof inputs !== "string") throw new InputError("no-inputs", 'the inputs must be a string, such as "JFU"');
  return readMoves(inputs);
}

export function toMove(move: Move): Move {
  const letters = typeof move === "string" ? readMoves(move) : "";
  if (letters.length !== 1) throw badArgument("move", "F, U or J", move);
  return letters as Move;
}

export function toPlay(play: Play): Play {
  if (!isRecord(play)) throw badArgument("play", "an object with a level and inputs, as parsePlays gives", play);
  return { level: toLevel(play.level), inputs: toMoves(play.inputs), line: play.line, column: play.column };
}

export function toState(state: State): State {
  if (!isRecord(state) || !["playing", "completed", "game-over"].includes(state.status)) {
    throw badArgument("state", "START, or a state that step gave", state);
  }
  inRange("state's score", state.score, 0);
  inRange("state's tile", state.tile, 0);
  inRange("state's collected tile", state.collected, -1);
  return state;
}
