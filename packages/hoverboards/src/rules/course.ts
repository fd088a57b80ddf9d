import { Grid } from "@games/core-text";
import type { TracedLoop } from "./loop";
import { BLANK } from "./terrain";
import { Tracer } from "./track";

/** A cell of the map. Columns count from 0 at the left, and rows from 0 at the bottom; a cell's height is its row. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

/** A checked map, from `parseRace`. It never changes, so any number of riders can share what is found out about it. */
export class Course {
  /** The map's rows, top first, each ending in the finish line. */
  readonly rows: readonly string[];
  /** The number of columns, the finish line's included. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** @internal */
  readonly grid: Grid;
  /** @internal The finish line's column. */
  readonly finish: number;
  /** @internal */
  readonly tracer: Tracer;
  /** @internal The loops found so far, by the last cell of their floors. */
  readonly loops = new Map<number, TracedLoop>();
  private readonly gaps: (Int32Array | undefined)[] = [];

  /** @internal */
  constructor(rows: readonly string[]) {
    this.rows = rows;
    this.grid = Grid.of(rows);
    this.tracer = new Tracer(this.grid);
    this.width = this.grid.width;
    this.height = this.grid.height;
    this.finish = this.width - 1;
  }

  /** @internal The first column, from this one on, where the row is blank or the finish line stands. */
  nextGap(column: number, row: number): number {
    this.gaps[row] ??= this.findGaps(row);
    return this.gaps[row][column] as number;
  }

  private findGaps(row: number): Int32Array {
    const gaps = new Int32Array(this.width);
    const cells = this.grid.bytes.subarray(this.grid.index(0, row));
    for (let column = this.finish, gap = column; column >= 0; column--) {
      if (cells[column] === BLANK) gap = column;
      gaps[column] = gap;
    }
    return gaps;
  }
}

/** The course of these rows, with no hole in its ground. */
export function paved(rows: readonly string[]): Course {
  return new Course(rows.with(-1, (rows.at(-1) as string).replaceAll(" ", "_")));
}
