import {
  InputError,
  isBlank,
  type Lines,
  type Position,
  plural,
  quoteAt,
  replaceCharacters,
  SPACES,
} from "@games/core-text";
import { CachedCourse } from "../fast/cached-course";
import type { Course } from "../rules/course";
import { HUGE } from "./parse-actions";

export const MAX_HEIGHT = 1_000_000;
const NOT_TERRAIN = new RegExp(`[^${SPACES}_/\\\\]`);
const STARTS_LIKE_A_ROW = /^\s*[_/\\|]/;
const PLAN_LINE = /^\s*(participant|action)\b/i;

const isRow = (line: string): boolean => STARTS_LIKE_A_ROW.test(line) || (line.endsWith("|") && !PLAN_LINE.test(line));

/** Reads the height and the rows, and stops on the next line that is not blank. `more` is false if there is none. */
export function readMap(lines: Lines): { course: Course; rowLines: number[]; more: boolean } {
  const { height, position } = readHeight(lines);
  const rows: string[] = [];
  const rowLines: number[] = [];
  let more = lines.nextFilled();
  // While rows are missing, any line that does not start with a word is read as one, to point at its stray character.
  while (more && (isRow(lines.content()) || (rows.length < height && !/^\s*\p{L}{4}/u.test(lines.content())))) {
    if (rows.length === MAX_HEIGHT) {
      throw new InputError("too-large", `the map has more than ${MAX_HEIGHT} rows`, {
        ...firstPosition(lines),
        hint: "Remove the empty rows at its top.",
      });
    }
    rows.push(readRow(lines));
    rowLines.push(lines.number);
    more = lines.nextFilled();
  }
  if (rows.length !== height || height === 0) {
    const stated = height < HUGE ? height : "huge";
    throw new InputError("wrong-height", `the height is ${stated}, but the map has ${plural(rows.length, "row")}`, {
      ...position,
      hint:
        rows.length === 0
          ? "Draw the map under its height. Every row ends in |, the finish line."
          : `Make the height ${rows.length}, or fix the map. Empty rows count too, and end in | like the others.`,
    });
  }
  checkWidths(rows, rowLines);
  return { course: new CachedCourse(rows), rowLines, more };
}

/** Finds the first line that is a number alone. Any lines above it are titles. */
function readHeight(lines: Lines): { height: number; position: Position } {
  let likelyHeight: Position | undefined;
  while (lines.nextFilled()) {
    const position = firstPosition(lines);
    const filled = lines.content().slice(position.column - 1);
    if (/^\d+$/.test(filled)) return { height: Number(filled), position };
    if (lines.content().endsWith("|") && isRow(lines.content())) {
      likelyHeight ??= position;
      break;
    }
    likelyHeight = position;
  }
  throw new InputError("no-height", "expected the map's height, as a whole number on a line of its own", {
    ...likelyHeight,
    hint: "Start with the number of rows, then the map, then the participants.",
  });
}

/** The position of the current line's first character that is not blank. */
function firstPosition(lines: Lines): Position {
  let offset = lines.start;
  while (isBlank(lines.text.charCodeAt(offset))) offset++;
  return lines.position(offset);
}

function readRow(lines: Lines): string {
  const line = lines.content();
  const cells = line.endsWith("|") ? line.slice(0, -1) : line;
  const index = cells.search(NOT_TERRAIN);
  if (index >= 0) {
    throw new InputError("unknown-cell", `${quoteAt(cells, index)} is not terrain`, {
      ...lines.position(lines.start + index),
      hint:
        cells[index] === "\t"
          ? "Use spaces: a tab has no fixed width."
          : "A row holds _ / \\ and spaces, and ends in one |.",
    });
  }
  if (cells === line) {
    throw new InputError("no-finish", "this row does not end in |, the finish line", {
      ...lines.position(lines.end),
      hint: "Pad the row with spaces to the map's width, and end it with |.",
    });
  }
  return replaceCharacters(line, /[^ -~]/g, () => " ");
}

function checkWidths(rows: readonly string[], rowLines: readonly number[]): void {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  if (counts.size === 1) return;
  const collapsed = !rows.some((row) => row.includes("  "));
  // Collapsed rows are measured against the longest, and others against the most common width.
  const weight = (width: number): number => (collapsed ? width : (counts.get(width) as number));
  const width = [...counts.keys()].reduce((best, next) => (weight(next) >= weight(best) ? next : best));
  const index = rows.findIndex((row) => row.length !== width);
  const column = rows[index]?.length;
  const line = rowLines[index];
  const widths = `this row is ${column} wide, and ${collapsed ? "the longest" : "the map"} is ${width}`;
  if (collapsed) {
    throw new InputError("collapsed-spaces", `the map's runs of spaces have been collapsed: ${widths}`, {
      line,
      column,
      hint: "Copying from a web page does this. Download the example as a file, or copy it from the page's source.",
    });
  }
  throw new InputError("uneven-rows", widths, { line, column, hint: "Add or remove spaces until every | lines up." });
}
