import { pointsFor } from "./score";
import { DOWN, FLAT, type Place, UP } from "./terrain";
import { type Track, type Tracks, track } from "./track";

/*
 * A loop is a closed figure of six sides, ridden anticlockwise. Each is at least one cell long, and they need not match.
 *
 *                  __   ceiling
 *     upper left  /  \  upper right
 *     lower left  \__/  lower right
 *                floor
 */

export const FLOOR: Track = track(FLAT, { along: [1, 0], turn: [1, 0], onto: UP });
const LOWER_RIGHT = track(UP, { along: [1, 1], turn: [0, 1], onto: DOWN });
const UPPER_RIGHT = track(DOWN, { along: [-1, 1], turn: [-1, 1], onto: FLAT });
const CEILING = track(FLAT, { along: [-1, 0], turn: [-1, -1], onto: UP });
const UPPER_LEFT = track(UP, { along: [-1, -1], turn: [0, -1], onto: DOWN });
// No glyph turns the rider off this side: it ends on the floor's row.
const LOWER_LEFT = track(DOWN, { along: [1, -1], turn: [1, 0] });
export const SIDES: readonly Track[] = [FLOOR, LOWER_RIGHT, UPPER_RIGHT, CEILING, UPPER_LEFT, LOWER_LEFT];

/** A closed loop. Its place is the leftmost cell of its floor. */
export interface Loop extends Place {
  /** The length of each side, anticlockwise from the floor. */
  readonly sides: readonly number[];
}

/** A loop with the number of cells that a lap visits, and the points for them. */
export interface ScoredLoop extends Loop {
  readonly cells: number;
  readonly points: number;
}

/**
 * Traces the loop whose floor holds a cell. The rider turns onto the next side at the first chance, and never backs
 * up: if that way does not close, there is no loop.
 */
export function traceLoop(tracks: Tracks, start: number, floorRow: number): ScoredLoop | undefined {
  const sides: number[] = [];
  let column = start;
  let row = floorRow;
  let points = 0;
  for (const side of SIDES.slice(0, -1)) {
    const end = tracks.follow(side, column, row);
    if (end === undefined) return undefined;
    sides.push(Math.abs(end.column - column) + 1);
    points += end.points;
    column = end.column + side.turnColumns;
    row = end.row + side.turnRows;
  }

  // The lower left side must lead down to the floor's row. Its diagonal may go on below that.
  const bottom = tracks.follow(LOWER_LEFT, column, row);
  if (bottom === undefined || row < floorRow || bottom.row > floorRow) return undefined;
  const descent = row - floorRow + 1;
  const left = column + descent;
  sides.push(descent);
  points += bottom.points - (tracks.follow(LOWER_LEFT, left, floorRow - 1)?.points ?? 0);

  // From there, the floor must lead back to the cell where the lap began.
  const right = start + (sides[0] as number) - 1;
  if (tracks.follow(FLOOR, left, floorRow)?.column !== right) return undefined;
  sides[0] = right - left + 1;
  points += pointsFor(floorRow, start - left);
  return { column: left, row: floorRow, sides, cells: sides.reduce((sum, length) => sum + length), points };
}
