import {
  caption,
  checkFrameCount,
  createReplay,
  type Replay,
  type StyledLine,
  scrollTo,
  toned,
  type Viewport,
} from "@games/core-text/explain";
import { assertRide } from "../notation/arguments";
import { scoreSentence } from "../notation/format";
import { Drawing } from "../rules/drawing";
import type { Ride } from "../rules/ride";
import type { Place } from "../rules/terrain";
import { visits } from "../rules/visits";
import { mapView, margin } from "./map-view";
import { explain, type Step } from "./steps";

interface Moment extends Place {
  readonly step: Step;
  readonly score: number;
  /** What the cell shows before and after this moment, so that a replay can go backwards too. */
  readonly before: number;
  readonly after: number;
}

const LINES_UNDER_THE_MAP = 5;

/** A frame for each visited cell, and one for the top of each fall. A map that is too large scrolls with the rider. */
export function replay(ride: Ride): Replay {
  assertRide(ride);
  const { course } = ride;
  checkFrameCount(ride.legs.reduce((sum, leg) => sum + leg.cells, 0));
  const drawing = new Drawing(course);
  const path = drawing.grid;
  const moments: Moment[] = [];
  let score = 0;
  for (const step of explain(ride)) {
    const { leg } = step;
    const top = path.at(leg.column, leg.row);
    if (leg.kind === "fall") moments.push({ column: leg.column, row: leg.row, step, score, before: top, after: top });
    for (const { column, row, glyph, points } of visits(course, leg)) {
      const before = path.at(column, row);
      drawing.stroke(column, row, glyph.charCodeAt(0), 1);
      score += points;
      moments.push({ column, row, step, score, before, after: path.at(column, row) });
    }
  }

  let drawn = moments.length - 1;
  const seek = (index: number): Moment => {
    while (drawn !== index) {
      const isForward = drawn < index;
      const { column, row, before, after } = moments[isForward ? ++drawn : drawn--] as Moment;
      path.set(column, row, isForward ? after : before);
    }
    return moments[index] as Moment;
  };

  const frame = (index: number, viewport: Viewport): StyledLine[] => {
    const now = seek(index);
    const isLast = index === moments.length - 1;
    const columns = Math.max(1, viewport.columns - margin(course));
    const rows = Math.max(1, viewport.rows - LINES_UNDER_THE_MAP);
    const column = scrollTo(now.column, course.width, columns);
    const row = scrollTo(now.row, course.height, rows);
    return [
      ...mapView(course, path, { ...viewport, column, row, columns, rows }, isLast ? undefined : now),
      [],
      caption(now.step),
      [isLast ? toned("strong", scoreSentence(ride)) : `${ride.name}: ${now.score}`],
    ];
  };
  return createReplay(moments.length, frame);
}
