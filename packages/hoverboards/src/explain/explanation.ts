import { formatTable, STEP_COLUMNS, type StyledLine, toned, type Viewport } from "@games/core-text/explain";
import { scoreSentence } from "../notation/format";
import { picture } from "../rules/draw";
import type { Ride } from "../rules/ride";
import { margin, scene } from "./map-view";
import { explain } from "./steps";

/** The path over the terrain, cut into bands that fit in `columns`; a table of the legs; and the plain answer's score. */
export function* formatExplanation(
  ride: Ride,
  { columns = 80, monochrome = false }: Partial<Omit<Viewport, "rows">> = {},
): Iterable<StyledLine> {
  const { course } = ride;
  const path = picture(ride);
  const room = Math.max(10, columns - margin(course));
  const band = course.width <= room ? room : room - (room % 10);
  yield [toned("strong", ride.name)];
  for (let column = 0; column < course.width; column += band) {
    yield* scene(course, path, { column, row: 0, columns: band, rows: course.height, monochrome });
    yield [];
  }
  yield* formatTable(STEP_COLUMNS, () => explain(ride));
  yield [];
  yield [toned("strong", scoreSentence(ride))];
}
