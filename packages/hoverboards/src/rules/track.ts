import type { Grid } from "@games/core-text";

/** A kind of line that runs across the map one column at a time: a ramp, or one side of a loop. */
export interface Track {
  readonly name: string;
  readonly glyph: number;
  /** The step along it: 1 column to the right or -1 to the left, and some rows up. */
  readonly heading: number;
  readonly rise: number;
  /** Where it cannot take that step, it may take one that rises this much instead. */
  readonly orRise: number;
  /** The step onto the next track. It ends as soon as the glyph `onto` is there; -1 for no such glyph. */
  readonly turnColumns: number;
  readonly turnRows: number;
  readonly onto: number;
}

type Step = readonly [columns: number, rows: number];

interface Manner {
  readonly turn?: Step;
  readonly onto?: number;
  readonly orRise?: number;
}

export function track(name: string, glyph: number, [heading, rise]: Step, manner: Manner = {}): Track {
  const { turn: [turnColumns, turnRows] = [0, 0], onto = -1, orRise = rise } = manner;
  return { name, glyph, heading, rise, orRise, turnColumns, turnRows, onto };
}

const NO_ROW = -1;

/** The row of a track's next cell, or -1 if this cell is its last. */
export function nextRow(grid: Grid, track: Track, column: number, row: number): number {
  if (track.onto >= 0 && grid.at(column + track.turnColumns, row + track.turnRows) === track.onto) return NO_ROW;
  for (let { rise } = track; rise <= track.orRise; rise++) {
    if (grid.at(column + track.heading, row + rise) === track.glyph) return row + rise;
  }
  return NO_ROW;
}

/** A track from one cell to its end: the last cell, and the sum of all its cells' heights. */
export interface Run {
  readonly column: number;
  readonly row: number;
  readonly points: number;
}

const MILESTONE = 32;

/**
 * Follows tracks to their ends. What it finds along a long one is remembered at every 32nd column, so that no long
 * stretch is walked twice, however many riders or solver's trials enter it, and at whichever cells.
 */
export class Tracer {
  private readonly known = new Map<Track, Map<number, Run>>();

  constructor(private readonly grid: Grid) {}

  /** The run that starts in a cell, or undefined if the cell does not hold the track's glyph. */
  follow(track: Track, column: number, row: number): Run | undefined {
    if (this.grid.at(column, row) !== track.glyph) return undefined;
    const run = this.stride(track, column, row);
    return Math.abs(run.column - column) < MILESTONE ? run : this.remember(track, run);
  }

  private isEnd(track: Track, { column, row }: Run): boolean {
    return nextRow(this.grid, track, column, row) === NO_ROW;
  }

  /** Walks to the track's end, or to the first milestone that is a whole interval away if that comes first. */
  private stride(track: Track, firstColumn: number, firstRow: number): Run {
    let column = firstColumn;
    let row = firstRow;
    let points = row;
    do {
      const next = nextRow(this.grid, track, column, row);
      if (next === NO_ROW) break;
      column += track.heading;
      row = next;
      points += row;
    } while (Math.abs(column - firstColumn) < MILESTONE || column % MILESTONE !== 0);
    return { column, row, points };
  }

  /** Completes a long run, of which one stride is made. */
  private remember(track: Track, partial: Run): Run {
    const known = this.known.get(track) ?? new Map<number, Run>();
    this.known.set(track, known);
    const passed: [cell: number, pointsBefore: number][] = [];
    let run = partial;
    do {
      const cell = run.row * this.grid.width + run.column;
      const before = run.points - run.row;
      if (!known.has(cell)) passed.push([cell, before]);
      const onward = known.get(cell) ?? this.stride(track, run.column, run.row);
      run = { column: onward.column, row: onward.row, points: before + onward.points };
    } while (!this.isEnd(track, run));
    for (const [cell, before] of passed)
      known.set(cell, { column: run.column, row: run.row, points: run.points - before });
    return run;
  }
}
