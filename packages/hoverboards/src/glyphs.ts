// Maps and drawings hold character codes.
export const BLANK: number = " ".charCodeAt(0);
export const FLAT: number = "_".charCodeAt(0);
export const UP: number = "/".charCodeAt(0);
export const DOWN: number = "\\".charCodeAt(0);
export const AIR: number = ".".charCodeAt(0);
export const FINISH: number = "|".charCodeAt(0);

export function isSlash(glyph: number): boolean {
  return glyph === UP || glyph === DOWN;
}
