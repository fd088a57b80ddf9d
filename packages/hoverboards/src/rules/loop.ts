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

export const FLOOR: Track = track("floor", FLAT, { along: [1, 0], turn: [1, 0], onto: UP });
// No glyph turns the rider off this side: it ends on the floor's row.
const LOWER_LEFT = track("lower left side", DOWN, { along: [1, -1], turn: [1, 0] });
export const SIDES: readonly Track[] = [
  FLOOR,
  track("lower right side", UP, { along: [1, 1], turn: [0, 1], onto: DOWN }),
  track("upper right side", DOWN, { along: [-1, 1], turn: [-1, 1], onto: FLAT }),
  track("ceiling", FLAT, { along: [-1, 0], turn: [-1, -1], onto: UP }),
  track("upper left side", UP, { along: [-1, -1], turn: [0, -1], onto: DOWN }),
  LOWER_LEFT,
];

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

/** Why a loop does not close: a cell that should belong to a side does not hold its glyph. */
export interface MissingSide extends Place {
  readonly missing: Track;
}

/**
 * Traces the loop whose floor holds a cell. The rider turns onto the next side at the first chance, and never backs
 * up: if that way does not close, there is no loop.
 */
export function traceLoop(tracks: Tracks, start: number, floorRow: number): ScoredLoop | MissingSide {
  const sides: number[] = [];
  let column = start;
  let row = floorRow;
  let points = 0;
  for (const side of SIDES.slice(0, -1)) {
    const end = tracks.follow(side, column, row);
    if (end === undefined) return { missing: side, column, row };
    sides.push(Math.abs(end.column - column) + 1);
    points += end.points;
    column = end.column + side.turnColumns;
    row = end.row + side.turnRows;
  }

  // The lower left side must lead down to the floor's row. Its diagonal may go on below that.
  const bottom = tracks.follow(LOWER_LEFT, column, row);
  if (bottom === undefined) return { missing: LOWER_LEFT, column, row };
  if (row < floorRow) return { missing: LOWER_LEFT, column, row: floorRow };
  if (bottom.row > floorRow) return { missing: LOWER_LEFT, column: bottom.column + 1, row: bottom.row - 1 };
  const descent = row - floorRow + 1;
  const left = column + descent;
  sides.push(descent);
  points += bottom.points - (tracks.follow(LOWER_LEFT, left, floorRow - 1)?.points ?? 0);

  // From there, the floor must lead back to the cell where the lap began.
  const right = start + (sides[0] as number) - 1;
  const floor = tracks.follow(FLOOR, left, floorRow);
  if (floor?.column !== right) return { missing: FLOOR, column: floor ? floor.column + 1 : left, row: floorRow };
  sides[0] = right - left + 1;
  points += pointsFor(floorRow, start - left);
  return { column: left, row: floorRow, sides, cells: sides.reduce((sum, length) => sum + length), points };
}
