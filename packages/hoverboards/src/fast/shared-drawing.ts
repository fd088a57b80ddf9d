import type { Grid } from "@games/core-text";
import type { Course } from "../rules/course";
import { Drawing } from "../rules/drawing";
import type { Participant, Plan } from "../rules/participant";
import { Ride } from "../rules/ride";
import { Painter } from "./painter";

/*
 * All the riders of a course share one drawing, because clearing it is much cheaper than allocating a new one for each
 * of 3,000 riders. So a grid from this file is valid only until the next ride on its course is drawn: turn it into text
 * at once.
 */

const latestPainters = new WeakMap<Course, Painter>();

function nextPainter(course: Course): Painter {
  const used = latestPainters.get(course)?.drawing;
  used?.grid.clear();
  const painter = new Painter(course, used ?? new Drawing(course));
  latestPainters.set(course, painter);
  return painter;
}

/** Draws a ride that has been ridden already. */
export function drawShared(ride: Ride): Grid {
  const painter = nextPainter(ride.course);
  ride.showTo(painter);
  return painter.drawing.grid;
}

/** Rides a plan and draws it, in one pass. */
export function rideAndDrawShared(course: Course, participant: Participant, plan: Plan): { ride: Ride; drawing: Grid } {
  // Clearing a large drawing for each of many illegal plans is slow. After one, ride the next plan undrawn first.
  if (latestPainters.get(course)?.hasFinished === false) new Ride(course, participant, plan);
  const painter = nextPainter(course);
  return { ride: new Ride(course, participant, plan, painter), drawing: painter.drawing.grid };
}
