import type { Grid } from "@games/core-text";

// The glyphs of maps and drawings, as character codes. They are literals so that the compiler can inline them.
export const BLANK = 0x20; // space
export const FLAT = 0x5f; // _
export const UP = 0x2f; // /
export const DOWN = 0x5c; // \
export const AIR = 0x2e; // .
export const FINISH = 0x7c; // |

/** A cell of the map. Columns count from 0 at the left, and rows from 0 at the bottom; a cell's height is its row. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

export function isSlash(glyph: number): boolean {
  return glyph === UP || glyph === DOWN;
}

/** A cell that is not blank holds a rider who arrives at it, even a slash. */
export function holds(map: Grid, column: number, row: number): boolean {
  return map.at(column, row) !== BLANK;
}

/** A fall ends on the first `_`, through any slashes, or else on row 0. */
export function endsFall(map: Grid, column: number, row: number): boolean {
  return row === 0 || map.at(column, row) === FLAT;
}

/** The row on which a fall from a cell ends. */
export function landingRow(map: Grid, column: number, from: number): number {
  let row = from;
  while (!endsFall(map, column, row)) row--;
  return row;
}
