import { type Shape, shape, sprite } from "@games/core-text/svg";
import type { Place } from "../rules/terrain";
import { type Pose, ROW_HEIGHT } from "./geometry";

/** The part of a course that is drawn. */
export interface CourseView {
  /** The number of columns in the whole course. */
  readonly width: number;
  /** The part's bottom left cell, and its rows, bottom first. */
  readonly origin: Place;
  readonly terrain: readonly string[];
}

/** Each glyph as a stroke from its cell's bottom left corner. */
const STROKES: Readonly<Record<string, string>> = {
  _: "h1",
  "/": `l1 ${-ROW_HEIGHT}`,
  "\\": `m0 ${-ROW_HEIGHT}l1 ${ROW_HEIGHT}`,
};

const yOf = (row: number): string => (-row * ROW_HEIGHT).toFixed(1);

/** All that stands still, with the classes `grid`, `finish`, `track` and `ruler` for a style sheet. */
export function courseShapes({ width, origin, terrain }: CourseView): Shape[] {
  const columns = Array.from(terrain[0] ?? "", (_, x) => x);
  const top = yOf(terrain.length);
  const track = terrain.flatMap((row, y) =>
    Array.from(row, (glyph, x) => (STROKES[glyph] ? `M${x} ${yOf(y)}${STROKES[glyph]}` : "")),
  );
  const grid = [
    ...columns.map((x) => `M${x} 0V${top}`),
    ...terrain.map((_, y) => `M0 ${yOf(y + 1)}h${columns.length}`),
  ];
  const finish = width - 1 - origin.column;
  const flag = finish < columns.length ? `M${finish + 0.33} 0V${top}M${finish + 0.67} -0.34V${top}` : undefined;
  const label = (x: number, y: number, number: number): Shape =>
    sprite({ x, y }, [shape("text", { class: "ruler" }, [String(number)])]);
  return [
    shape("path", { class: "grid", d: grid.join("") }),
    shape("path", { class: "finish", d: flag }),
    shape("path", { class: "track", d: track.join("") }),
    ...terrain.map((_, y) => label(-0.55, -(y + 0.3) * ROW_HEIGHT, origin.row + y)),
    ...columns.filter((x) => (origin.column + x) % 5 === 0).map((x) => label(x + 0.5, 2.25, origin.column + x)),
  ];
}

/** A rider on a board, with the classes `deck` and `limbs`. */
export function riderSprite(pose: Pose): Shape {
  return sprite(pose, [
    shape("path", { class: "deck", d: "M-13-3h22q4 0 6-3" }),
    shape("path", { class: "limbs", d: "M-7-5l3-7 3-3 6 4v6M-1-15l2-9M-9-21l10-3 9 4" }),
    shape("circle", { cx: 3, cy: -30, r: 4.5 }),
  ]);
}
