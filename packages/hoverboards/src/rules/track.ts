import type { Grid } from "@games/core-text";
import { pointsFor } from "./score";

/** A kind of line that crosses the map one column at a time: a ramp, or one side of a loop. */
export interface Track {
  readonly glyph: number;
  /** The step along it. Columns are to the right, and rows are up. */
  readonly stepColumns: number;
  readonly stepRows: number;
  /** The rows of a second step, to try where the first finds no glyph. Without one, it equals `stepRows`. */
  readonly orElseRows: number;
  /** The step onto the next side of a loop. */
  readonly turnColumns: number;
  readonly turnRows: number;
  /** The next side's glyph. The track ends at the first cell whose turn leads onto it. */
  readonly onto: number | undefined;
}

type Offset = readonly [columns: number, rows: number];

interface TrackShape {
  readonly along: Offset;
  readonly orElseRows?: number;
  readonly turn?: Offset;
  readonly onto?: number;
}

export function track(glyph: number, { along, orElseRows = along[1], turn = [0, 0], onto }: TrackShape): Track {
  const [stepColumns, stepRows] = along;
  const [turnColumns, turnRows] = turn;
  return { glyph, stepColumns, stepRows, orElseRows, turnColumns, turnRows, onto };
}

/** What `nextRow` gives at a track's last cell. */
export const NO_NEXT_CELL = -1;

/** The row of the cell that follows this one on a track. */
export function nextRow(map: Grid, track: Track, column: number, row: number): number {
  const { glyph, onto, stepRows, orElseRows } = track;
  if (onto !== undefined && map.at(column + track.turnColumns, row + track.turnRows) === onto) return NO_NEXT_CELL;
  const nextColumn = column + track.stepColumns;
  if (map.at(nextColumn, row + stepRows) === glyph) return row + stepRows;
  return orElseRows !== stepRows && map.at(nextColumn, row + orElseRows) === glyph ? row + orElseRows : NO_NEXT_CELL;
}

/** The last cell that following a track leads to, and the points for all the cells on the way, both ends included. */
export interface TrackEnd {
  readonly column: number;
  readonly row: number;
  readonly points: number;
}

/** Walks along a track from one of its cells to its last, or until `maxSteps` steps have been taken. */
export function walk(map: Grid, track: Track, firstColumn: number, firstRow: number, maxSteps: number): TrackEnd {
  let column = firstColumn;
  let row = firstRow;
  let points = pointsFor(row);
  for (let steps = 0; steps < maxSteps; steps++) {
    const next = nextRow(map, track, column, row);
    if (next === NO_NEXT_CELL) break;
    column += track.stepColumns;
    row = next;
    points += pointsFor(row);
  }
  return { column, row, points };
}

/** The tracks of a map. */
export interface Tracks {
  follow(track: Track, column: number, row: number): TrackEnd | undefined;
}
