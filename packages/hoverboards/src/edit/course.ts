import { badArgument, InputError, inRange, optionsOf } from "@games/core-text";
import { assertPlace } from "../notation/arguments";
import { MAX_HEIGHT } from "../notation/parse-map";
import type { Place } from "../rules/terrain";
import { openRace } from "./editable-race";

/** What a cell of the map can hold. */
export type Terrain = "_" | "/" | "\\" | " ";

const TERRAINS: readonly Terrain[] = ["_", "/", "\\", " "];

/**
 * The race with some cells of its map changed. Places off the map or on the finish line are ignored.
 *
 * @throws InputError for the first fault in the text.
 */
export function paintCells(text: string, places: Iterable<Place>, terrain: Terrain): string {
  const { course, rowLines, lines } = openRace(text);
  if (typeof places?.[Symbol.iterator] !== "function") throw badArgument("places", "an array", places);
  if (!TERRAINS.includes(terrain)) throw badArgument("terrain", "_, /, \\ or a space", terrain);
  for (const place of places) {
    assertPlace(place);
    const { column, row } = place;
    const index = (rowLines[course.height - 1 - row] ?? 0) - 1;
    const line = lines[index];
    if (line === undefined || column < 0 || column >= course.finish) continue;
    lines[index] = line.slice(0, column) + terrain + line.slice(column + 1);
  }
  return lines.join("");
}

/** A course's size. What is left out stays as it is. */
export interface CourseSize {
  /** The number of columns, including the finish line. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
}

const MAX_CELLS = 50_000_000;

/**
 * The race with columns added or cut at the right, and rows at the top. New ground is track, and the plans stay.
 *
 * @throws InputError for the first fault in the text, or for a size below 1 or of more than 50 million cells.
 */
export function resizeCourse(text: string, size: CourseSize): string {
  const { course, rowLines, lines, lineEnd } = openRace(text);
  const { width = course.width, height = course.height } = optionsOf(size);
  if (inRange("width", width, 1) * inRange("height", height, 1, MAX_HEIGHT) > MAX_CELLS) {
    throw new InputError("too-large", `a course can be resized to at most ${MAX_CELLS} cells`);
  }
  for (const [index, number] of rowLines.entries()) {
    const line = lines[number - 1] as string;
    const row = course.height - 1 - index;
    const cells = line.slice(0, Math.min(course.finish, width - 1)).padEnd(width - 1, row === 0 ? "_" : " ");
    lines[number - 1] = row < height ? cells + line.slice(course.finish) : "";
  }
  if (height === course.height) return lines.join("");

  const top = (rowLines[0] as number) - 1;
  const heightLine = lines.slice(0, top).findLastIndex((line) => /\d/.test(line));
  lines[heightLine] = (lines[heightLine] as string).replace(/\d+/, String(height));
  lines.splice(top, 0, `${"|".padStart(width)}${lineEnd}`.repeat(Math.max(0, height - course.height)));
  return lines.join("");
}

/** A race to start drawing from: flat ground, and one participant. */
export function emptyRace(): string {
  return resizeCourse("1\n|\nParticipant Ada\n", { width: 36, height: 7 });
}
