import { FLOOR, type ScoredLoop, traceLoop } from "../loop";
import type { TrackCache } from "./track-cache";

/*
 * Traces each loop once, for all the laps of all riders. A loop is stored under the last cell of its floor, which is
 * the same wherever a lap starts: on the floor `\___/`, all three cells lead to the one before the `/`.
 */
export class LoopCache {
  private readonly loops = new Map<number, ScoredLoop>();

  constructor(private readonly tracks: TrackCache) {}

  /** The loop whose floor holds a cell, if there is one. */
  at(column: number, row: number): ScoredLoop | undefined {
    const { map } = this.tracks;
    const floorEnd = this.tracks.follow(FLOOR, column, row);
    if (floorEnd === undefined || map.at(floorEnd.column + 1, row) !== FLOOR.onto) return undefined;
    const key = map.index(floorEnd.column, row);
    const known = this.loops.get(key);
    if (known !== undefined) return known;
    const traced = traceLoop(this.tracks, column, row);
    if ("missing" in traced) return undefined;
    this.loops.set(key, traced);
    return traced;
  }
}
