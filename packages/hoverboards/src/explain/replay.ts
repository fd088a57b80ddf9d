import {
  caption,
  checkFrameCount,
  type Replay,
  type StyledLine,
  scrollTo,
  toned,
  type Viewport,
} from "@games/core-text/explain";
import { scoreSentence } from "../notation/format";
import type { Place } from "../rules/course";
import { Picture } from "../rules/fast/painter";
import type { Ride } from "../rules/ride";
import { walk } from "../rules/visits";
import { margin, scene } from "./map-view";
import { explain, type Step } from "./steps";

interface Moment extends Place {
  readonly step: Step;
  readonly score: number;
  /** What the cell shows before and after this moment, so that time can run both ways. */
  readonly before: number;
  readonly after: number;
}

const LINES_UNDER_THE_MAP = 5;

/** A frame for each visited cell, and one for the top of each fall. A map that is too large scrolls with the rider. */
export function replay(ride: Ride): Replay {
  const { course } = ride;
  checkFrameCount(ride.legs.reduce((sum, leg) => sum + leg.cells, 0));
  const picture = new Picture(course);
  const path = picture.grid;
  const moments: Moment[] = [];
  let score = 0;
  for (const step of explain(ride)) {
    const { leg } = step;
    const top = path.at(leg.column, leg.row);
    if (leg.kind === "fall") moments.push({ column: leg.column, row: leg.row, step, score, before: top, after: top });
    walk(course, leg, (column, row, glyph) => {
      const before = path.at(column, row);
      picture.stroke(column, row, glyph, 1);
      score += row;
      moments.push({ column, row, step, score, before, after: path.at(column, row) });
    });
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
      ...scene(course, path, { ...viewport, column, row, columns, rows }, isLast ? undefined : now),
      [],
      caption(now.step),
      [isLast ? toned("strong", scoreSentence(ride)) : `${ride.name}: ${now.score}`],
    ];
  };
  return { length: moments.length, frame };
}
