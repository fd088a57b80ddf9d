import type { Grid } from "@games/core-text";
import type { Leg } from "./actions";
import type { Course } from "./course";
import { Picture } from "./fast/painter";
import type { Participant } from "./participant";
import { Ride } from "./ride";

// Fresh memory for each of thousands of riders costs more than wiping one picture for each course.
const sheets = new WeakMap<Course, Picture>();

function sheetOf(course: Course): Picture {
  const sheet = sheets.get(course) ?? new Picture(course);
  sheets.set(course, sheet);
  return sheet;
}

/** The finished drawing of a ride. */
export function picture(ride: Ride, drawing: Picture = new Picture(ride.course)): Grid {
  ride.showTo(drawing);
  return drawing.grid;
}

/** The same, good only until the course's next sketch. */
export function sketch(ride: Ride): Grid {
  return picture(ride, sheetOf(ride.course).begin());
}

/** A ride and its sketch, in one pass. */
export function rideAndSketch(course: Course, participant: Participant): { ride: Ride; grid: Grid } {
  const sheet = sheetOf(course);
  // A drawing is wasted on an illegal plan. After one, plans are tried first, so that waste never outgrows the output.
  if (sheet.isUnfinished) new Ride(course, participant);
  return { ride: new Ride(course, participant, sheet.begin()), grid: sheet.grid };
}

/** The map's full rectangle with only this rider's path in it, as rows, top first. */
export function draw(ride: Ride): string[] {
  return sketch(ride).rows();
}

/** The legs that show in the end: all but the laps that a later lap of the same loop draws over. */
export function visibleLegs({ legs }: Ride): Leg[] {
  const lastLaps = new Map(legs.map((leg) => [leg.loop, leg]));
  return legs.filter((leg) => leg.loop === undefined || lastLaps.get(leg.loop) === leg);
}
