import { Grid } from "@games/core-text";
import type { Course } from "./course";
import { AIR, FINISH, FLAT, isSlash, type Pen } from "./glyphs";
import { walkLoop } from "./loop";
import { type Leg, RAMP_DOWN, RAMP_UP } from "./moves";
import type { Ride } from "./ride";
import { nextRow } from "./track";

/** Moves a pen over a leg's cells, in order. */
function trace(course: Course, { kind, column: first, row: firstRow, cells, loop }: Leg, pen: Pen): void {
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

/** Whether a leg shows in the end. All do but a lap that a later lap of the same loop draws over. */
export function isVisible(ride: Ride, { loop, column }: Leg): boolean {
  return loop === undefined || ride.trail.lastLaps.get(loop) === column;
}

/** One rider's drawing, blank at first. */
export class Picture implements Pen {
  readonly grid: Grid;

  constructor({ width, height }: Course) {
    this.grid = new Grid(width, height);
  }

  add(ride: Ride): void {
    const { course, trail } = ride;
    for (let index = 0; index < trail.length; index++) {
      const leg = trail.at(index);
      if (isVisible(ride, leg)) trace(course, leg, this);
    }
  }

  /** A later drawing replaces an earlier one, except that `_` leaves a slash alone. */
  stroke(column: number, row: number, glyph: number, cells: number): void {
    const { bytes } = this.grid;
    for (let cell = this.grid.index(column, row), end = cell + cells; cell < end; cell++) {
      if (glyph !== FLAT || !isSlash(bytes[cell] as number)) bytes[cell] = glyph;
    }
  }
}

/** The finished drawing of a ride. */
export function picture(ride: Ride, drawing: Picture = new Picture(ride.course)): Grid {
  drawing.add(ride);
  return drawing.grid;
}

// Fresh memory for each of thousands of riders costs more than wiping one picture for each course.
const sheets = new WeakMap<Course, Picture>();

/** The finished drawing as text, with a line end after each row. */
export function pictureText(ride: Ride): string {
  const sheet = sheets.get(ride.course) ?? new Picture(ride.course);
  sheets.set(ride.course, sheet);
  sheet.grid.clear();
  return picture(ride, sheet).toString();
}

/** The map's full rectangle with only this rider's path in it, as rows, top first. */
export function draw(ride: Ride): string[] {
  return pictureText(ride).split("\n", ride.course.height);
}
