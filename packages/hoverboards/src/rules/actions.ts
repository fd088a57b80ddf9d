import type { Course } from "./course";
import { alongRow, columnAfter, type Leg } from "./leg";
import type { Action } from "./participant";
import { DOWN, UP } from "./terrain";
import { type Track, track } from "./track";

// The four actions. Each takes the cell where the rider stands, and gives the leg that follows, or undefined if the
// action does not find what it needs there.

/** Each `/` up the diagonal. */
export const RAMP_UP: Track = track(UP, { along: [1, 1] });
/** Each `\` down the diagonal, or else along the same row. */
export const RAMP_DOWN: Track = track(DOWN, { along: [1, -1], orElseRows: 0 });

/** Needs `/` in the next column, on the same row. Arrives one row above the last `/`, which must be on the map. */
export function rampUp(course: Course, column: number, row: number): Leg | undefined {
  const last = course.follow(RAMP_UP, column + 1, row);
  if (last === undefined || last.row + 1 === course.height) return undefined;
  const cells = last.column - column;
  return { kind: "ramp_up", column: column + 1, row, cells, toRow: last.row + 1, points: last.points };
}

/** Needs `\` in the next column, one row down. Arrives on the row of the last `\`. */
export function rampDown(course: Course, column: number, row: number): Leg | undefined {
  const last = course.follow(RAMP_DOWN, column + 1, row - 1);
  if (last === undefined) return undefined;
  const cells = last.column - column;
  return { kind: "ramp_down", column: column + 1, row: row - 1, cells, toRow: last.row, points: last.points };
}

/** Needs a length of 1 or more, and a row above. Flies along that row, and stops before the last column. */
export function jump(course: Course, column: number, row: number, length: number): Leg | undefined {
  if (!isJumpLength(length) || row + 1 === course.height) return undefined;
  return alongRow("jump", column + 1, row + 1, Math.min(length, course.finish - column - 1));
}

export function isJumpLength(length: number): boolean {
  return Number.isInteger(length) && length >= 1;
}

/** Needs to stand on the floor of a closed loop. One lap visits each of the loop's cells. */
export function lap(course: Course, column: number, row: number): Leg | undefined {
  const loop = course.loopAt(column, row);
  return loop && { kind: "loop", column, row, cells: loop.cells, toRow: row, points: loop.points };
}

const ACTIONS: Readonly<Record<Action["kind"], typeof jump>> = {
  ramp_up: rampUp,
  ramp_down: rampDown,
  jump,
  loop: lap,
};

/** The leg of any action, taken on a row. */
export function perform(course: Course, { kind, column, length = 0 }: Action, row: number): Leg | undefined {
  return ACTIONS[kind](course, column, row, length);
}

/** The column where a rider arrives next after an action's leg, which is the first in which they can act again. */
export function arrivalColumn(leg: Leg): number {
  return leg.kind === "loop" ? leg.column + 1 : columnAfter(leg);
}
