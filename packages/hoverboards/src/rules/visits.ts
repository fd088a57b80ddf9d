import { type Leg, RAMP_DOWN, RAMP_UP } from "./actions";
import type { Course } from "./course";
import { walkLoop } from "./loop";
import { AIR, FINISH, FLAT, type Pen } from "./terrain";
import { nextRow } from "./track";

/** Moves a pen over a leg's cells, in order. */
export function trace(course: Course, { kind, column: first, row: firstRow, cells, loop }: Leg, pen: Pen): void {
  if (kind === "ride" || kind === "jump" || kind === "finish") {
    pen.stroke(first, firstRow, kind === "ride" ? FLAT : kind === "jump" ? AIR : FINISH, cells);
  } else if (loop !== undefined) {
    walkLoop(loop, first, pen);
  } else {
    const ramp = kind === "ramp_up" ? RAMP_UP : RAMP_DOWN;
    for (let column = first, row = firstRow; column < first + cells; column++) {
      if (column > first) row = nextRow(course.grid, ramp, column - 1, row);
      pen.stroke(column, row, ramp.glyph, 1);
    }
  }
}

/** Visits a leg's cells in order, one by one, each with the glyph that draws it. */
export function walk(course: Course, leg: Leg, visit: (column: number, row: number, glyph: number) => void): void {
  trace(course, leg, {
    stroke(column: number, row: number, glyph: number, cells: number): void {
      for (let cell = 0; cell < cells; cell++) visit(column + cell, row, glyph);
    },
  });
}
