import type { Course } from "./course";
import { DOWN, FLAT, type Pen, UP } from "./terrain";
import { type Track, track } from "./track";

/*
 * A loop is six sides, ridden anticlockwise. Each is one cell long or more, and they need not match.
 *
 *                  __   ceiling
 *     upper left  /  \  upper right
 *     lower left  \__/  lower right
 *                floor
 */

const FLOOR = track("floor", FLAT, [1, 0], { turn: [1, 0], onto: UP });
// No glyph turns the rider off this side: it ends on the floor's row.
const LOWER_LEFT = track("lower left side", DOWN, [1, -1], { turn: [1, 0] });
const SIDES: readonly Track[] = [
  FLOOR,
  track("lower right side", UP, [1, 1], { turn: [0, 1], onto: DOWN }),
  track("upper right side", DOWN, [-1, 1], { turn: [-1, 1], onto: FLAT }),
  track("ceiling", FLAT, [-1, 0], { turn: [-1, -1], onto: UP }),
  track("upper left side", UP, [-1, -1], { turn: [0, -1], onto: DOWN }),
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

/** A loop that is on a course, with its number of cells and the sum of their heights. */
export interface TracedLoop extends Loop {
  readonly cells: number;
  readonly points: number;
}

/** The side that is not where it should be, when a loop does not close. */
export interface Breach {
  readonly missing: Track;
  readonly column: number;
  readonly row: number;
}

/** The loop whose floor holds a cell, if there is one. Each is traced once for all the laps of all riders. */
export function loopAt(course: Course, column: number, row: number): TracedLoop | undefined {
  const floor = course.tracer.follow(FLOOR, column, row);
  if (floor === undefined || course.grid.at(floor.column + 1, row) !== FLOOR.onto) return undefined;
  const key = row * course.width + floor.column;
  if (!course.loops.has(key)) {
    const traced = traceLoop(course, column, row);
    if ("missing" in traced) return undefined;
    course.loops.set(key, traced);
  }
  return course.loops.get(key);
}

/** Traces the loop whose floor holds a cell, and adds up its cells' heights. */
export function traceLoop(course: Course, start: number, floorRow: number): TracedLoop | Breach {
  const sides: number[] = [];
  let column = start;
  let row = floorRow;
  let points = 0;
  for (const current of SIDES) {
    const run = course.tracer.follow(current, column, row);
    if (run === undefined) return { missing: current, column, row };
    if (current === LOWER_LEFT) {
      if (row < floorRow) return { missing: current, column, row: floorRow };
      if (run.row > floorRow) return { missing: current, column: run.column + 1, row: run.row - 1 };
      break;
    }
    sides.push(Math.abs(run.column - column) + 1);
    points += current === FLOOR ? 0 : run.points;
    column = run.column + current.turnColumns;
    row = run.row + current.turnRows;
  }
  const descent = row - floorRow + 1;
  const left = column + descent;
  const right = start + (sides[0] as number) - 1;
  // The way has come down to the floor's row. It closes only if the floor then leads back to where the lap began.
  const floor = course.tracer.follow(FLOOR, left, floorRow);
  if (floor?.column !== right) return { missing: FLOOR, column: floor ? floor.column + 1 : left, row: floorRow };
  sides[0] = right - left + 1;
  sides.push(descent);
  points += (right - left + 1) * floorRow + ((descent * (row + floorRow)) >> 1);
  return { column: left, row: floorRow, sides, cells: sides.reduce((sum, side) => sum + side), points };
}

/** Visits a loop's cells in the order of a lap, from the floor's cell in column `start` to the cell before it. */
export function walkLoop(loop: Loop, start: number, pen: Pen): void {
  let column = start;
  let { row } = loop;
  for (let index = 0; index < SIDES.length; index++) {
    const current = SIDES[index] as Track;
    const length = (loop.sides[index] as number) - (current === FLOOR ? start - loop.column : 0);
    for (let cell = 1; cell <= length; cell++) {
      pen.stroke(column, row, current.glyph, 1);
      column += cell < length ? current.heading : current.turnColumns;
      row += cell < length ? current.rise : current.turnRows;
    }
  }
  pen.stroke(column, row, FLOOR.glyph, start - column);
}
