import type { Grid } from "@games/core-text";

/** A kind of line that runs across the map one column at a time, such as a ramp or one side of a loop. */
export interface Track {
  readonly glyph: number;
  /** 1 if it runs to the right, -1 if to the left. */
  readonly heading: 1 | -1;
  /** The row of the track's next cell, or undefined if this cell is its last. */
  nextRow(grid: Grid, column: number, row: number): number | undefined;
}

/** A track from one cell to its end: the last cell, and the sum of all its cells' heights. */
export interface Run {
  readonly column: number;
  readonly row: number;
  readonly points: number;
}

const MILESTONE = 32;

/**
 * Follows a track to its end. What it finds is remembered at every 32nd column, so no long stretch is walked twice,
 * however many riders or solver's trials enter it, and at whichever cells.
 */
export class Tracer {
  private readonly known = new Map<number, Run>();

  constructor(
    private readonly grid: Grid,
    private readonly track: Track,
  ) {}

  /** The run that starts in a cell, or undefined if the cell does not hold the track's glyph. */
  from(firstColumn: number, firstRow: number): Run | undefined {
    const { grid, track, known } = this;
    if (grid.at(firstColumn, firstRow) !== track.glyph) return undefined;
    const milestones: [cell: number, pointsBefore: number][] = [];
    let points = 0;
    let end: Run | undefined;
    for (let column = firstColumn, row = firstRow; end === undefined; column += track.heading) {
      if (column % MILESTONE === 0) {
        const cell = row * grid.width + column;
        end = known.get(cell);
        if (end !== undefined) break;
        milestones.push([cell, points]);
      }
      const next = track.nextRow(grid, column, row);
      if (next === undefined) end = { column, row, points: row };
      else {
        points += row;
        row = next;
      }
    }
    const { column, row } = end;
    points += end.points;
    for (const [cell, before] of milestones) known.set(cell, { column, row, points: points - before });
    return { column, row, points };
  }
}
