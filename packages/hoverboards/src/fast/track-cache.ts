import type { Grid } from "@games/core-text";
import { pointsFor } from "../rules/score";
import { NO_NEXT_CELL, nextRow, type Track, type TrackEnd, walk } from "../rules/track";

/*
 * Follows tracks to their ends, without walking a long one again for each rider who enters it. On a long track, the
 * cells in every 32nd column are milestones, which remember the end and the points that are left.
 *
 * Say that a ramp covers columns 10 to 1000. The first rider walks all of it, and leaves milestones in columns 64, 96,
 * 128 and so on. A second rider, who enters in column 500, walks only as far as the milestone in column 544. A track
 * shorter than 32 columns, as nearly all are, is simply walked.
 */

const MILESTONE_SPACING = 32;

export class TrackCache {
  private readonly milestones = new Map<Track, Map<number, TrackEnd>>();

  constructor(readonly map: Grid) {}

  /** Where a track ends if it is entered at this cell, or undefined if the cell does not hold the track's glyph. */
  follow(track: Track, column: number, row: number): TrackEnd | undefined {
    if (this.map.at(column, row) !== track.glyph) return undefined;
    const reached = walk(this.map, track, column, row, MILESTONE_SPACING);
    if (Math.abs(reached.column - column) < MILESTONE_SPACING) return reached;
    return this.followLongTrack(track, this.walkToMilestone(track, column, row));
  }

  /** Walks to the first milestone that is at least 32 columns away, or to the track's end if that comes first. */
  private walkToMilestone(track: Track, column: number, row: number): TrackEnd {
    const past = column % MILESTONE_SPACING;
    const toNext = track.stepColumns < 0 || past === 0 ? past : MILESTONE_SPACING - past;
    return walk(this.map, track, column, row, toNext + MILESTONE_SPACING);
  }

  /** Goes on from a first milestone to the track's end, and fills in every new milestone on the way. */
  private followLongTrack(track: Track, firstMilestone: TrackEnd): TrackEnd {
    const known = this.milestones.get(track) ?? new Map<number, TrackEnd>();
    this.milestones.set(track, known);
    const passed: [cell: number, pointsBefore: number][] = [];
    let end = firstMilestone;
    do {
      const cell = this.map.index(end.column, end.row);
      const pointsBefore = end.points - pointsFor(end.row);
      if (!known.has(cell)) passed.push([cell, pointsBefore]);
      const rest = known.get(cell) ?? this.walkToMilestone(track, end.column, end.row);
      end = { ...rest, points: pointsBefore + rest.points };
    } while (nextRow(this.map, track, end.column, end.row) !== NO_NEXT_CELL);
    for (const [cell, pointsBefore] of passed) known.set(cell, { ...end, points: end.points - pointsBefore });
    return end;
  }
}
