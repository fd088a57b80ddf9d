import type { Grid } from "@games/core-text";
import { type Span, type StyledLine, type Tone, toned, type Viewport } from "@games/core-text/explain";
import type { Course } from "../rules/course";
import { BLANK, type Place } from "../rules/terrain";

/** The part of the map to show: its bottom left cell and its size. */
interface MapWindow extends Place, Viewport {}

/** Terrain that is dim even without colour. */
const SHADE = "░";

/** The width of the row numbers at the left. */
export function margin(course: Course): number {
  return String(course.height - 1).length + 1;
}

/** A path over the dimmed terrain, with row numbers and a column ruler. */
export function mapView(course: Course, path: Grid, window: MapWindow, rider?: Place): StyledLine[] {
  const end = Math.min(course.width, window.column + window.columns);
  const lines: StyledLine[] = [];
  for (let row = Math.min(course.height, window.row + window.rows) - 1; row >= window.row; row--) {
    const spans: { text: string; tone: Tone }[] = [{ text: `${row} `.padStart(margin(course)), tone: "dim" }];
    for (let column = window.column; column < end; column++) {
      const drawn = path.at(column, row);
      const isRider = column === rider?.column && row === rider.row;
      const tone = isRider ? "prize" : drawn === BLANK ? "dim" : "path";
      const glyph = drawn === BLANK ? course.grid.at(column, row) : drawn;
      const isShaded = window.monochrome && drawn === BLANK && glyph !== BLANK;
      const text = isRider ? "@" : isShaded ? SHADE : String.fromCharCode(glyph);
      const last = spans.at(-1);
      if (last?.tone === tone) last.text += text;
      else spans.push({ text, tone });
    }
    lines.push(spans);
  }
  const indent = " ".repeat(margin(course));
  return [...lines, ...ruler(window.column, end).map((text): Span[] => [toned("dim", indent + text)])];
}

function ruler(start: number, end: number): string[] {
  let ticks = "";
  let labels = "";
  for (let column = start; column < end; column++) {
    ticks += column % 10 === 0 ? "|" : column % 5 === 0 ? ":" : "'";
    const fits = column + String(column).length <= end || column === start;
    if (column % 10 === 0 && fits) labels = labels.padEnd(column - start) + column;
  }
  return [ticks, labels];
}
