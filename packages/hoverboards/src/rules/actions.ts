import type { Course, Place } from "./course";
import { type Loop, loopAt } from "./loop";
import { ACTION_KINDS, type Action, GO_ROUND, GO_UP, type Move, moveOf } from "./participant";
import { BLANK, DOWN, FLAT, UP } from "./terrain";
import { track } from "./track";

/** One part of a ride. */
export interface Leg {
  readonly kind: "ride" | "fall" | Action["kind"] | "finish";
  /** The column of the first cell visited; for a fall, where it begins. */
  readonly column: number;
  /** The row of that cell. */
  readonly row: number;
  /** How many cells are visited. All but a loop move the rider on by as many columns. */
  readonly cells: number;
  /** The row on which the rider is afterwards. */
  readonly toRow: number;
  /** The sum of the visited cells' heights. */
  readonly points: number;
  /** @internal */
  readonly loop: Loop | undefined;
}

function leg(
  kind: Leg["kind"],
  column: number,
  row: number,
  cells: number,
  toRow: number,
  points: number,
  loop?: Loop,
): Leg {
  return { kind, column, row, cells, toRow, points, loop };
}

export const RAMP_UP = track("ramp up", UP, [1, 1]);
export const RAMP_DOWN = track("ramp down", DOWN, [1, -1], { orRise: 0 });

/** Whether a cell holds a rider who arrives at it. Even a slash does. */
export function holds(course: Course, column: number, row: number): boolean {
  return course.grid.at(column, row) !== BLANK;
}

/** Whether a cell ends a fall. A slash does not, except on the ground. */
export function endsFall(course: Course, column: number, row: number): boolean {
  return row === 0 || course.grid.at(column, row) === FLAT;
}

/** The fall from a blank cell. It visits nothing. */
export function fall(course: Course, column: number, row: number): Leg {
  let toRow = row;
  while (!endsFall(course, column, toRow)) toRow--;
  return leg("fall", column, row, 0, toRow, 0);
}

/** Cells visited along one row: plain riding, a jump's flight or the finish. */
export function level(kind: "ride" | "jump" | "finish", column: number, row: number, cells: number): Leg {
  return leg(kind, column, row, cells, row, cells * row);
}

/** What a move does from the cell where the rider is, or undefined if it does not find what it needs. */
export function perform(course: Course, move: Move, column: number, row: number): Leg | undefined {
  if (move >= 0) return jump(course, move, column, row);
  return move === GO_ROUND ? lap(course, column, row) : ramp(course, move === GO_UP, column, row);
}

function jump(course: Course, length: number, column: number, row: number): Leg | undefined {
  if (length === 0 || row + 1 === course.height) return undefined;
  return level("jump", column + 1, row + 1, Math.min(length, course.finish - column - 1));
}

function ramp(course: Course, isUp: boolean, column: number, row: number): Leg | undefined {
  // A slash lies in the lower of the two rows that it joins.
  const firstRow = row - (isUp ? 0 : 1);
  const run = course.tracer.follow(isUp ? RAMP_UP : RAMP_DOWN, column + 1, firstRow);
  if (run === undefined) return undefined;
  const toRow = run.row + (isUp ? 1 : 0);
  if (toRow === course.height) return undefined;
  return leg(isUp ? "ramp_up" : "ramp_down", column + 1, firstRow, run.column - column, toRow, run.points);
}

function lap(course: Course, column: number, row: number): Leg | undefined {
  const loop = loopAt(course, column, row);
  return loop && leg("loop", column, row, loop.cells, row, loop.points, loop);
}

/** Where a rider who arrives at a place comes to stand. */
export function settle(course: Course, { column, row }: Place): Place {
  return { column, row: holds(course, column, row) ? row : fall(course, column, row).toRow };
}

/** The column where a rider arrives next, after the leg of an action in `column`. */
export function arrival(column: number, leg: Leg): number {
  return column + 1 + (leg.kind === "loop" ? 0 : leg.cells);
}

/** Where a rider who stands at a place arrives next, after a legal action or none. */
export function afterAction(course: Course, { column, row }: Place, action: Action | undefined): Place {
  const performed = action && perform(course, moveOf(action), column, row);
  return performed ? { column: arrival(column, performed), row: performed.toRow } : { column: column + 1, row };
}

/** An action that can be taken, and what it would do. */
export interface Choice {
  /** A jump is given at its longest useful length; every length from 1 is legal. */
  readonly action: Action;
  readonly leg: Leg;
}

/**
 * The actions that find what they need at a place where a rider stands. There are none on a blank cell or on the
 * finish line.
 */
export function legalActions(course: Course, { column, row }: Place): Choice[] {
  const choices: Choice[] = [];
  const isOnTheMap = column >= 0 && column < course.finish && row >= 0 && row < course.height;
  if (!isOnTheMap || !holds(course, column, row)) return choices;
  for (const kind of ACTION_KINDS) {
    const action = { kind, column, length: kind === "jump" ? Math.max(1, course.finish - column - 1) : undefined };
    const performed = perform(course, moveOf(action), column, row);
    if (performed !== undefined) choices.push({ action, leg: performed });
  }
  return choices;
}
