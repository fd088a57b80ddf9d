// Maps and drawings hold character codes. As literals, they are folded into the code that uses them.
export const BLANK = 0x20; // space
export const FLAT = 0x5f; // _
export const UP = 0x2f; // /
export const DOWN = 0x5c; // \
export const AIR = 0x2e; // .
export const FINISH = 0x7c; // |

export function isSlash(glyph: number): boolean {
  return glyph === UP || glyph === DOWN;
}

/** Something that takes visited cells: a run of them on one row, from left to right, all with one glyph. */
export interface Pen {
  stroke(column: number, row: number, glyph: number, cells: number): void;
}
