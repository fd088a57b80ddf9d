import type { PrintedRide, WrongCell } from "./printed";

/** Whether a glyph is missing from a cell, or drawn where it should not be. */
const involves = ({ expected, drawn }: WrongCell, glyphs: string): boolean =>
  glyphs.includes(expected) || glyphs.includes(drawn);

const atFinish = ({ ride }: PrintedRide, cell: WrongCell): boolean =>
  cell.column >= ride.course.finish || cell.drawn === "|";

/** Whether the drawing is right, except that riding on after a lap may flatten the `/` at the end of the floor. */
function isLapDrawn(printed: PrintedRide): boolean {
  const floors = printed.ride.legs.filter(({ kind }) => kind === "loop").map(({ row }) => row);
  return !printed.hasWrongCell(
    ({ row, expected, drawn }) => !(floors.includes(row) && expected === "/" && drawn === "_"),
  );
}

/**
 * The parts of a participant's result that a checkpoint can look at, each with a test for whether it is right. They let
 * one tiny case tell several rules apart: a wrong `|` is no reason to doubt the jump before it.
 */
export const PARTS = {
  /** The score's line is in its place, and holds a number. */
  layout: (printed: PrintedRide): boolean => printed.score !== undefined,
  /** The top row is no longer than the map, and blank cells hold nothing but spaces or the game's own glyphs. */
  background: (printed: PrintedRide): boolean =>
    (printed.rows[0] ?? "").length <= printed.ride.course.width &&
    !printed.hasWrongCell(({ expected, drawn }) => expected === " " && !"_/\\.|".includes(drawn)),
  padding: (printed: PrintedRide): boolean => printed.isPaddedRight,
  /** The rider does something other than ride along the ground, whether or not it is the right thing. */
  effect: ({ rows }: PrintedRide): boolean =>
    rows.some((row, index) => (index < rows.length - 1 ? /\S/ : /[^_|]/).test(row)),
  track: (printed: PrintedRide): boolean =>
    !printed.hasWrongCell((cell) => involves(cell, "_") && !atFinish(printed, cell)),
  finish: (printed: PrintedRide): boolean => !printed.hasWrongCell((cell) => atFinish(printed, cell)),
  dots: (printed: PrintedRide): boolean => !printed.hasWrongCell((cell) => involves(cell, ".")),
  slashes: (printed: PrintedRide): boolean => !printed.hasWrongCell((cell) => involves(cell, "/\\")),
  lap: isLapDrawn,
  lapAndScore: (printed: PrintedRide): boolean => isLapDrawn(printed) && printed.isScoredRight,
  drawing: (printed: PrintedRide): boolean => printed.isDrawnRight,
  score: (printed: PrintedRide): boolean => printed.isScoredRight,
  drawingAndScore: (printed: PrintedRide): boolean => printed.isDrawnRight && printed.isScoredRight,
} as const;

export type Part = keyof typeof PARTS;
