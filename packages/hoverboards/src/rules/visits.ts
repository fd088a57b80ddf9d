import { RAMP_DOWN, RAMP_UP } from "./actions";
import type { Course } from "./course";
import type { Leg } from "./leg";
import { FLOOR, type Loop, SIDES } from "./loop";
import { pointsFor } from "./score";
import { AIR, FINISH, FLAT, type Place } from "./terrain";
import { nextRow, type Track } from "./track";

/** Receives visited cells. One stroke is some cells of one row, from left to right, all with the same glyph. */
export interface Pen {
  stroke(column: number, row: number, glyph: number, cells: number): void;
}

/** Gives a pen the cells that a leg visits, in order, each with the glyph that draws it. */
export function traceLeg(course: Course, leg: Leg, pen: Pen): void {
  const { kind, column, row, cells } = leg;
  if (kind === "ramp_up" || kind === "ramp_down") traceRamp(course, leg, pen);
  else if (kind === "loop") traceLap(loopOf(course, leg), column, pen);
  // The other legs keep to one row. A fall has no cells.
  else pen.stroke(column, row, kind === "jump" ? AIR : kind === "finish" ? FINISH : FLAT, cells);
}

function traceRamp(course: Course, { kind, column: first, row: firstRow, cells }: Leg, pen: Pen): void {
  const ramp = kind === "ramp_up" ? RAMP_UP : RAMP_DOWN;
  for (let column = first, row = firstRow; column < first + cells; column++) {
    if (column > first) row = nextRow(course.grid, ramp, column - 1, row);
    pen.stroke(column, row, ramp.glyph, 1);
  }
}

/** A lap starts on the floor's cell in column `start`, and ends on the cell before it. */
export function traceLap(loop: Loop, start: number, pen: Pen): void {
  let column = start;
  let { row } = loop;
  for (let index = 0; index < SIDES.length; index++) {
    const side = SIDES[index] as Track;
    const length = (loop.sides[index] as number) - (side === FLOOR ? start - loop.column : 0);
    for (let cell = 1; cell <= length; cell++) {
      pen.stroke(column, row, side.glyph, 1);
      column += cell < length ? side.stepColumns : side.turnColumns;
      row += cell < length ? side.stepRows : side.turnRows;
    }
  }
  pen.stroke(column, row, FLOOR.glyph, start - column);
}

/** The loop that a lap goes round. */
export function loopOf(course: Course, lap: Leg): Loop {
  return course.loopAt(lap.column, lap.row) as Loop;
}

/** A cell that a rider visits. */
export interface Visit extends Place {
  /** `_`, `/`, `\`, `.` or `|`. */
  readonly glyph: string;
  /** What the visit adds to the score: the cell's height. */
  readonly points: number;
}

/** The cells that a leg visits, in order. */
export function visits(course: Course, leg: Leg): Visit[] {
  const list: Visit[] = [];
  traceLeg(course, leg, {
    stroke(first: number, row: number, code: number, cells: number): void {
      const glyph = String.fromCharCode(code);
      for (let column = first; column < first + cells; column++)
        list.push({ column, row, glyph, points: pointsFor(row) });
    },
  });
  return list;
}
