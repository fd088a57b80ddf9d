import { Grid } from "@games/core-text";
import { type ScoredLoop, traceLoop } from "./loop";
import { holds } from "./terrain";
import { type Track, type TrackEnd, walk } from "./track";

/** A checked map, from `parseRace`. It never changes. */
export class Course {
  /** The map's rows, top first, each ending in the finish line. */
  readonly rows: readonly string[];
  /** The number of columns, including the finish line. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** @internal The finish line's column. */
  readonly finish: number;
  /** @internal */
  readonly grid: Grid;

  /** @internal The rows must be valid already. */
  constructor(rows: readonly string[]) {
    this.rows = Object.freeze([...rows]);
    this.grid = Grid.of(rows);
    this.width = this.grid.width;
    this.height = this.grid.height;
    this.finish = this.width - 1;
  }

  /** @internal Where plain riding from a cell ends: the first column whose cell is blank, or else the finish line. */
  nextGap(from: number, row: number): number {
    let column = from;
    while (column < this.finish && holds(this.grid, column, row)) column++;
    return column;
  }

  /** @internal Where a track ends if it is entered at a cell, or undefined if the cell does not hold its glyph. */
  follow(track: Track, column: number, row: number): TrackEnd | undefined {
    return this.grid.at(column, row) === track.glyph ? walk(this.grid, track, column, row, this.width) : undefined;
  }

  /** @internal The loop whose floor holds a cell, if there is one. */
  loopAt(column: number, row: number): ScoredLoop | undefined {
    return traceLoop(this, column, row);
  }

  /** The public fields, for `JSON.stringify`. */
  toJSON(): Pick<Course, "rows" | "width" | "height"> {
    return { rows: this.rows, width: this.width, height: this.height };
  }
}
