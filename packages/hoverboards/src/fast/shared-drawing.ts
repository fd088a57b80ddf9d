import type { Grid } from "@games/core-text";
import type { Course } from "../rules/course";
import type { Participant } from "../rules/participant";
import { assertLegal, Ride } from "../rules/ride";
import { Painter } from "./painter";

/*
 * All the riders of a course share one drawing, because clearing it is much cheaper than allocating a new one for each
 * of 3,000 riders. So a grid from this file is valid only until the next ride on its course is drawn: turn it into text
 * at once.
 */

const painters = new WeakMap<Course, Painter>();

function painterOf(course: Course): Painter {
  const painter = painters.get(course) ?? new Painter(course);
  painters.set(course, painter);
  return painter;
}

/** Draws a ride that has been ridden already. */
export function drawShared(ride: Ride): Grid {
  const painter = painterOf(ride.course);
  painter.paint((observer) => ride.showTo(observer));
  return painter.drawing.grid;
}

/** Rides a plan and draws it, in one pass. */
export function rideAndDrawShared(course: Course, participant: Participant): { ride: Ride; drawing: Grid } {
  const painter = painterOf(course);
  // Drawing an illegal plan is wasted work. After one, check the next plan before drawing it.
  if (painter.wasInterrupted) assertLegal(course, participant);
  const ride = painter.paint((observer) => Ride.of(course, participant, observer));
  return { ride, drawing: painter.drawing.grid };
}
