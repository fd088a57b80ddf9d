import { badArgument, optionsOf } from "@games/core-text";
import { formatTable, STEP_COLUMNS, type StyledLine, toned, type Viewport } from "@games/core-text/explain";
import { Painter } from "../fast/painter";
import { assertRide } from "../notation/arguments";
import { scoreSentence } from "../notation/format";
import { Drawing } from "../rules/drawing";
import type { Ride } from "../rules/ride";
import { mapView, margin } from "./map-view";
import { explain } from "./steps";

/** The path over the terrain, cut into bands that fit in `columns`; a table of the legs; and the plain answer's score. */
export function* formatExplanation(ride: Ride, viewport?: Partial<Omit<Viewport, "rows">>): Iterable<StyledLine> {
  assertRide(ride);
  const { columns = 80, monochrome = false } = optionsOf(viewport);
  if (typeof columns !== "number" || Number.isNaN(columns))
    throw badArgument("viewport's columns", "a number", columns);
  const { course } = ride;
  const drawing = new Drawing(course);
  ride.showTo(new Painter(course, drawing));
  const room = Math.max(10, Math.floor(columns) - margin(course));
  const band = course.width <= room ? room : room - (room % 10);
  yield [toned("strong", ride.name)];
  for (let column = 0; column < course.width; column += band) {
    yield* mapView(course, drawing.grid, { column, row: 0, columns: band, rows: course.height, monochrome });
    yield [];
  }
  yield* formatTable(STEP_COLUMNS, () => explain(ride));
  yield [];
  yield [toned("strong", scoreSentence(ride))];
}
