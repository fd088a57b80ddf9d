import { Grid } from "@games/core-text";
import type { Course } from "./course";
import { FLAT, isSlash } from "./terrain";
import type { Pen } from "./visits";

/** The map's full rectangle with only one rider's visits in it. */
export class Drawing implements Pen {
  readonly grid: Grid;

  constructor({ width, height }: Course) {
    this.grid = new Grid(width, height);
  }

  /** A later glyph replaces an earlier one, except that `_` leaves a slash alone. */
  stroke(column: number, row: number, glyph: number, cells: number): void {
    const { bytes } = this.grid;
    for (let cell = this.grid.index(column, row), end = cell + cells; cell < end; cell++) {
      if (glyph !== FLAT || !isSlash(bytes[cell] as number)) bytes[cell] = glyph;
    }
  }
}
