import { replaceCharacters } from "@games/core-text";
import { Course } from "../rules/course";
import { FLOOR, type ScoredLoop } from "../rules/loop";
import type { Track, TrackEnd } from "../rules/track";
import { GapTable } from "./gap-table";
import { TrackCache } from "./track-cache";

/*
 * A course that remembers what has been worked out about it, for all its riders. It gives the same answers as a plain
 * `Course`, which walks the map for each: 3,000 riders who take one long ramp cost one walk up that ramp, not 3,000.
 */
export class CachedCourse extends Course {
  private readonly gaps = new GapTable(this.grid);
  private readonly tracks = new TrackCache(this.grid);
  private readonly loops = new Map<number, ScoredLoop>();

  override nextGap(column: number, row: number): number {
    return this.gaps.next(column, row);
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

/** The course of these rows, with every hole in its ground filled. */
export function withoutHoles(rows: readonly string[]): Course {
  const ground = replaceCharacters(rows.at(-1) as string, / /g, () => "_");
  return new CachedCourse(rows.with(-1, ground));
}
