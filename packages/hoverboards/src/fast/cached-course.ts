import { Course } from "../rules/course";
import { FLOOR, type ScoredLoop } from "../rules/loop";
import { holds } from "../rules/terrain";
import type { Track, TrackEnd } from "../rules/track";
import { TrackCache } from "./track-cache";

/*
 * A course that remembers what has been worked out about it, for all its riders. It gives the same answers as a plain
 * `Course`, which walks the map for each: 3,000 riders who take one long ramp cost one walk up that ramp, not 3,000.
 */
export class CachedCourse extends Course {
  private readonly gaps: (Int32Array | undefined)[] = [];
  private readonly tracks = new TrackCache(this.grid);
  private readonly loops = new Map<number, ScoredLoop>();

  /**
   * When a rider first reaches a row, the next gap is noted for all its cells. A stretch of plain riding then takes one
   * step, however long it is.
   *
   *     row        _ _ /   _ _ |
   *     next gap   3 3 3 3 6 6 6
   */
  override nextGap(column: number, row: number): number {
    this.gaps[row] ??= this.findGaps(row);
    return this.gaps[row][column] as number;
  }

  private findGaps(row: number): Int32Array {
    const gaps = new Int32Array(this.width);
    for (let column = this.finish, gap = column; column >= 0; column--) {
      if (!holds(this.grid, column, row)) gap = column;
      gaps[column] = gap;
    }
    return gaps;
  }

  override follow(track: Track, column: number, row: number): TrackEnd | undefined {
    return this.tracks.follow(track, column, row);
  }

  /**
   * A loop is stored under the last cell of its floor, which is the same wherever a lap starts: on the floor `\___/`,
   * all three cells lead to the one before the `/`. So every lap of a loop gets the same object.
   */
  override loopAt(column: number, row: number): ScoredLoop | undefined {
    const { map } = this.tracks;
    const floorEnd = this.tracks.follow(FLOOR, column, row);
    if (floorEnd === undefined || map.at(floorEnd.column + 1, row) !== FLOOR.onto) return undefined;
    const key = map.index(floorEnd.column, row);
    const known = this.loops.get(key);
    if (known !== undefined) return known;
    const traced = super.loopAt(column, row);
    if (traced !== undefined) this.loops.set(key, traced);
    return traced;
  }
}
