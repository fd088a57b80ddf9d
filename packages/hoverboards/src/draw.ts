import { Grid } from "@games/core-text";
import type { Course } from "./course";
import { AIR, FINISH, FLAT, isSlash } from "./glyphs";
import { walkLoop } from "./loop";
import { type Leg, RAMP_DOWN, RAMP_UP } from "./moves";
import type { Ride } from "./ride";

export type Visitor = (column: number, row: number, glyph: number) => void;

/** Visits a leg's cells in order, each with the glyph that draws it. */
export function walk(course: Course, { kind, column: first, row: firstRow, cells, loop }: Leg, visit: Visitor): void {
  const end = first + cells;
  if (loop !== undefined) {
    walkLoop(loop, first, (column, row, side) => visit(column, row, side.glyph));
  } else if (kind === "ramp_up" || kind === "ramp_down") {
    const ramp = kind === "ramp_up" ? RAMP_UP : RAMP_DOWN;
    for (let column = first, row = firstRow; column < end; column++) {
      visit(column, row, ramp.glyph);
      row = ramp.nextRow(course.grid, column, row) ?? row;
    }
  } else {
    const glyph = kind === "jump" ? AIR : kind === "finish" ? FINISH : FLAT;
    for (let column = first; column < end; column++) visit(column, firstRow, glyph);
  }
}

/** Draws one visit. A later drawing replaces an earlier one, except that plain riding leaves a slash alone. */
export function paint(picture: Grid, column: number, row: number, glyph: number): void {
  if (glyph !== FLAT || !isSlash(picture.at(column, row))) picture.set(column, row, glyph);
}

/** The legs that decide the picture: all but the laps that a later lap of the same loop draws over. */
export function visibleLegs({ course, legs }: Ride): Leg[] {
  const lastLaps = new Map<number, Leg>();
  const key = ({ loop }: Leg): number => (loop === undefined ? -1 : loop.row * course.width + loop.column);
  for (const leg of legs) if (leg.loop !== undefined) lastLaps.set(key(leg), leg);
  return legs.filter((leg) => leg.loop === undefined || lastLaps.get(key(leg)) === leg);
}

export function picture(ride: Ride): Grid {
  const grid = new Grid(ride.course.width, ride.course.height);
  const visit: Visitor = (column: number, row: number, glyph: number): void => paint(grid, column, row, glyph);
  for (const leg of visibleLegs(ride)) walk(ride.course, leg, visit);
  return grid;
}

/** The map's full rectangle with only this rider's path in it, as rows, top first. */
export function draw(ride: Ride): string[] {
  return picture(ride).rows();
}
