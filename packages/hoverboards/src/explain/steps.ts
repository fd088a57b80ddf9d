import { plural } from "@games/core-text";
import type { Step as BaseStep } from "@games/core-text/explain";
import type { Leg } from "../rules/actions";
import type { Course, Place } from "../rules/course";
import type { Ride } from "../rules/ride";
import { isSlash } from "../rules/terrain";
import { walk } from "../rules/visits";

/** One leg of a ride, in words. */
export interface Step extends BaseStep {
  readonly leg: Leg;
}

/** A cell that a rider visits. */
export interface Visit extends Place {
  /** `_`, `/`, `\`, `.` or `|`. */
  readonly glyph: string;
}

/** A step for each leg: a stretch of plain riding, a fall, an action or the finish. */
export function* explain({ course, legs }: Ride): Iterable<Step> {
  let total = 0;
  for (const leg of legs) {
    total += leg.points;
    const isSpan = leg.cells > 1 && leg.kind !== "loop";
    const where = isSpan ? `columns ${leg.column}-${leg.column + leg.cells - 1}` : `column ${leg.column}`;
    yield { where, what: describe(course, leg), points: leg.points, total, leg };
  }
}

/** The cells that a leg visits, in order. Each is worth its row. */
export function visits(course: Course, leg: Leg): Visit[] {
  const cells: Visit[] = [];
  walk(course, leg, (column, row, glyph) => cells.push({ column, row, glyph: String.fromCharCode(glyph) }));
  return cells;
}

/** The rows of the slashes that a fall passes through. */
export function slashesPassed(course: Course, { column, row, toRow }: Leg): number[] {
  const rows: number[] = [];
  for (let passed = row; passed > toRow; passed--) if (isSlash(course.grid.at(column, passed))) rows.push(passed);
  return rows;
}

function describe(course: Course, leg: Leg): string {
  const { kind, column, row, cells, toRow } = leg;
  switch (kind) {
    case "ride":
      return `rides ${plural(cells, "cell")} on row ${row}`;
    case "fall": {
      const slashes = slashesPassed(course, leg).length;
      return `falls from row ${row} to ${toRow}${slashes > 0 ? `, through ${plural(slashes, "slash", "slashes")}` : ""}`;
    }
    case "ramp_up":
      return `ramps up from row ${row} to ${toRow}`;
    case "ramp_down":
      return `ramps down from row ${row + 1} to ${toRow}`;
    case "jump":
      return `jumps ${plural(cells, "cell")} on row ${row}${column + cells === course.finish ? ", up to the finish" : ""}`;
    case "loop":
      return `laps a loop of ${cells} cells from row ${row}`;
    case "finish":
      return `finishes on row ${row}`;
  }
}
