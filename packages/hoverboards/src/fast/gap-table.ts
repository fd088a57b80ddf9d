import type { Grid } from "@games/core-text";
import { holds } from "../rules/terrain";

/*
 * For each cell, the first column from there on in which its row does not hold a rider. With it, a stretch of plain
 * riding takes one step however long it is. The finish line counts as a gap, because the stretch ends there too.
 *
 *     row        _ _ /   _ _ |
 *     next gap   3 3 3 3 6 6 6
 */
export class GapTable {
  /** A row is filled in when a rider first reaches it. */
  private readonly rows: (Int32Array | undefined)[] = [];

  constructor(private readonly map: Grid) {}

  next(column: number, row: number): number {
    this.rows[row] ??= this.findGaps(row);
    return this.rows[row][column] as number;
  }

  private findGaps(row: number): Int32Array {
    const { map } = this;
    const gaps = new Int32Array(map.width);
    for (let column = map.width - 1, gap = column; column >= 0; column--) {
      if (!holds(map, column, row)) gap = column;
      gaps[column] = gap;
    }
    return gaps;
  }
}
