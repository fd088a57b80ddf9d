import { type Pose, type Shape, shape, sprite } from "@games/core-text/svg";
import type { Place } from "../rules/terrain";
import { ROW_HEIGHT } from "./geometry";

/** The part of a course that is drawn. */
export interface CourseView {
  /** The number of columns in the whole course. */
  readonly width: number;
  /** The part's bottom left cell, and its rows, bottom first. */
  readonly origin: Place;
  readonly terrain: readonly string[];
}

/** Each glyph's line, by its heights at the left and the right of its cell. */
const LINES: Readonly<Record<string, readonly [left: number, right: number]>> = {
  _: [0, 0],
  "/": [0, 1],
  "\\": [1, 0],
};

const CHEQUERED = { "stroke-width": 0.34, "stroke-dasharray": 0.34, opacity: 0.7 };

const yOf = (row: number): string => (-row * ROW_HEIGHT).toFixed(1);

/** The parts that do not move, with the classes `grid`, `finish`, `track` and `ruler` for their colours. */
export function courseShapes({ width, origin, terrain }: CourseView): Shape[] {
  const columns = Array.from(terrain[0] ?? "", (_, x) => x);
  const top = yOf(terrain.length);
  const track = terrain.flatMap((row, y) =>
    Array.from(row, (glyph, x) =>
      LINES[glyph] ? `M${x} ${yOf(y + LINES[glyph][0])}L${x + 1} ${yOf(y + LINES[glyph][1])}` : "",
    ),
  );
  const grid = [
    ...columns.map((x) => `M${x} 0V${top}`),
    ...terrain.map((_, y) => `M0 ${yOf(y + 1)}h${columns.length}`),
  ];
  const finish = width - 1 - origin.column;
  const flag = finish < columns.length ? `M${finish + 0.33} 0V${top}M${finish + 0.67} -0.34V${top}` : undefined;
  const label = (x: number, y: number, number: number): Shape =>
    sprite({ x, y }, [shape("text", { class: "ruler" }, [String(number)])]);
  const rowNumbers = terrain.map((_, y) => label(-0.55, -(y + 0.3) * ROW_HEIGHT, origin.row + y));
  const columnNumbers = columns
    .filter((x) => (origin.column + x) % 5 === 0)
    .map((x) => label(x + 0.5, 2.25, origin.column + x));
  return [
    shape("path", { class: "grid", "stroke-width": 0.05, opacity: 0.09, d: grid.join("") }),
    shape("path", { class: "finish", ...CHEQUERED, d: flag }),
    shape("path", { class: "track", "stroke-width": 0.17, d: track.join("") }),
    shape("g", { class: "row-numbers" }, rowNumbers),
    shape("g", { class: "column-numbers" }, columnNumbers),
  ];
}

/** How far from a line a point still counts as on it, in columns. Past the line's ends, only its round cap counts. */
const REACH = { beside: 0.35, beyond: 0.12 };

/** The cell whose line is drawn at a point, or else the one that holds the point. A track lies on the edge of two. */
export function cellAt({ origin, terrain }: CourseView, point: Place): Place {
  const holder = { column: Math.floor(point.column), row: Math.floor(point.row) };
  let nearest = { cell: holder, distance: REACH.beside };
  for (let row = holder.row - 1; row <= holder.row + 1; row++) {
    for (let column = holder.column - 1; column <= holder.column + 1; column++) {
      const line = LINES[terrain[row - origin.row]?.[column - origin.column] ?? " "];
      if (line === undefined) continue;
      // Measured from the line's left end.
      const x = point.column - column;
      const y = (point.row - row - line[0]) * ROW_HEIGHT;
      const rise = (line[1] - line[0]) * ROW_HEIGHT;
      const share = Math.max(0, Math.min((x + y * rise) / (1 + rise ** 2), 1));
      const distance = Math.hypot(x - share, y - share * rise);
      const isInReach = column === holder.column || distance < REACH.beyond;
      if (isInReach && distance < nearest.distance) nearest = { cell: { column, row }, distance };
    }
  }
  return nearest.cell;
}

/** A rider on a board. */
export function riderSprite(pose: Pose): Shape {
  return sprite(pose, [
    shape("path", { "stroke-width": 4.5, d: "M-13-3h22q4 0 6-3" }),
    shape("path", { "stroke-width": 3.6, d: "M-7-5l3-7 3-3 6 4v6M-1-15l2-9M-9-21l10-3 9 4" }),
    shape("circle", { cx: 3, cy: -30, r: 4.5 }),
  ]);
}
