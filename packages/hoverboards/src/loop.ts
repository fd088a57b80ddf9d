import type { Grid } from "@games/core-text";
import type { Course } from "./course";
import { DOWN, FLAT, UP } from "./glyphs";
import type { Track } from "./track";

/*
 * A loop is six sides, ridden anticlockwise. Each is one cell long or more, and they need not match.
 *
 *                  __   ceiling
 *     upper left  /  \  upper right
 *     lower left  \__/  lower right
 *                floor
 */

type Offset = readonly [columns: number, rows: number];

export interface Side extends Track {
  readonly name: string;
  readonly rise: number;
  /** The step onto the next side. */
  readonly turn: Offset;
}

/** A side that runs on until the next side's glyph is where the turn leads. */
function side(
  name: string,
  glyph: number,
  [heading, rise]: readonly [1 | -1, number],
  turn: Offset,
  onto?: number,
): Side {
  const [turnColumns, turnRows] = turn;
  const nextRow = (grid: Grid, column: number, row: number): number | undefined =>
    grid.at(column + turnColumns, row + turnRows) !== onto && grid.at(column + heading, row + rise) === glyph
      ? row + rise
      : undefined;
  return { name, glyph, heading, rise, turn, nextRow };
}

const FLOOR = side("floor", FLAT, [1, 0], [1, 0], UP);
export const UPPER_LEFT = side("upper left side", UP, [-1, -1], [0, -1], DOWN);
// No glyph turns the rider off this side: it ends on the floor's row.
const LOWER_LEFT = side("lower left side", DOWN, [1, -1], [1, 0]);
export const SIDES: readonly Side[] = [
  FLOOR,
  side("lower right side", UP, [1, 1], [0, 1], DOWN),
  side("upper right side", DOWN, [-1, 1], [-1, 1], FLAT),
  side("ceiling", FLAT, [-1, 0], [-1, -1], UP),
  UPPER_LEFT,
  LOWER_LEFT,
];

/** A closed loop. */
export interface Loop {
  /** The floor's leftmost column. */
  readonly column: number;
  /** The floor's row. */
  readonly row: number;
  /** The length of each side, anticlockwise from the floor. */
  readonly sides: readonly number[];
}

/** The side that is not where it should be, when a loop does not close. */
export interface Breach {
  readonly missing: Side;
  readonly column: number;
  readonly row: number;
}

/** Traces the loop whose floor holds a cell, and adds up its cells' heights. */
export function traceLoop(course: Course, start: number, floorRow: number): (Loop & { points: number }) | Breach {
  const sides: number[] = [];
  let column = start;
  let row = floorRow;
  let points = 0;
  for (const current of SIDES) {
    const run = course.follow(current, column, row);
    if (run === undefined) return { missing: current, column, row };
    if (current === LOWER_LEFT) {
      if (row < floorRow) return { missing: current, column, row: floorRow };
      if (run.row > floorRow) return { missing: current, column: run.column + 1, row: run.row - 1 };
      break;
    }
    sides.push(Math.abs(run.column - column) + 1);
    points += current === FLOOR ? 0 : run.points;
    column = run.column + current.turn[0];
    row = run.row + current.turn[1];
  }
  const descent = row - floorRow + 1;
  const left = column + descent;
  const right = start + (sides[0] as number) - 1;
  // The way has come down to the floor's row. It closes only if the floor then leads back to where the lap began.
  const floor = course.follow(FLOOR, left, floorRow);
  if (floor?.column !== right) return { missing: FLOOR, column: floor ? floor.column + 1 : left, row: floorRow };
  sides[0] = right - left + 1;
  sides.push(descent);
  points += (right - left + 1) * floorRow + (descent * (row + floorRow)) / 2;
  return { column: left, row: floorRow, sides, points };
}

/** Visits a loop's cells in the order of a lap, from the floor's cell in column `start` to the cell before it. */
export function walkLoop(loop: Loop, start: number, visit: (column: number, row: number, side: Side) => void): void {
  let column = start;
  let { row } = loop;
  for (const [index, current] of SIDES.entries()) {
    const length = (loop.sides[index] as number) - (current === FLOOR ? start - loop.column : 0);
    for (let cell = 1; cell <= length; cell++) {
      visit(column, row, current);
      column += cell < length ? current.heading : current.turn[0];
      row += cell < length ? current.rise : current.turn[1];
    }
  }
  for (; column < start; column++) visit(column, row, FLOOR);
}
