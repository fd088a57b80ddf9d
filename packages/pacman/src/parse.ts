import { InputError, Lines, nearest, type Position, quote, readLines, suggest } from "@games/core-text";
import { ENTITIES, type Entity } from "./entity";
import { EMPTY, isPadding, Recogniser, UNKNOWN } from "./recogniser";
import { type Header, Sequence } from "./sequence";

/** How to read a sequence. */
export interface ParseOptions {
  /** The entities that the text may name. Of two with one name, the later wins. Default: the kata's. */
  readonly entities?: readonly Entity[] | undefined;
}

const EXPECTED = "Expected entities parted by commas, such as: Dot,Cherry,VulnerableGhost";
const MAX_HEADERS = 10;

/**
 * Reads the entities in a CSV text, down to the last, even if the game will end sooner.
 *
 * @throws InputError for the first cell that is no entity, or if there is no entity.
 */
export function parseSequence(text: string, { entities = ENTITIES }: ParseOptions = {}): Sequence {
  const lines = readLines(text, EXPECTED);
  const names = entities.map((entity) => entity.name);
  const cells = new Recogniser(text, entities);
  const headers: Header[] = [];
  while (lines.nextFilled() && headers.length < MAX_HEADERS) {
    const found = classifyLine(lines, cells, names);
    if (found === "entities") break;
    if (found === "header") headers.push({ line: lines.number, text: lines.content() });
  }
  const { start, end } = lines;
  const isSpent = headers.at(-1)?.line === lines.number;

  // Each entity takes a letter and a separator at least. The system lends only the pages that get written.
  const indices = new Uint16Array((text.length >> 1) + 1);
  let count = 0;
  for (cells.offset = isSpent ? end : start; cells.offset < text.length; ) {
    const from = cells.offset;
    const found = cells.next();
    if (found >= 0) indices[count++] = found;
    else if (found === UNKNOWN) throw unknownEntity(text, from, cells.offset - 1, names);
  }
  if (count === 0) throw noEntities(text, cells, names);

  const positionOf = (index: number): Position => {
    cells.offset = start;
    let from = start;
    for (let seen = 0; seen <= index; seen += cells.next() === EMPTY ? 0 : 1) from = cells.offset;
    return new Lines(text).position(trim(text, from, cells.offset - 1).start);
  };
  return new Sequence(entities, indices.subarray(0, count), headers, positionOf);
}

/** A line is a header if it has words, and none of its cells is an entity, a typo of one, or several run together. */
function classifyLine(lines: Lines, cells: Recogniser, names: readonly string[]): "entities" | "header" | "empty" {
  let kind: "header" | "empty" = "empty";
  for (cells.offset = lines.start; cells.offset < lines.end; ) {
    const from = cells.offset;
    const found = cells.next();
    if (found === EMPTY) continue;
    if (found !== UNKNOWN) return "entities";
    const { cell } = trim(lines.text, from, cells.offset - 1);
    if (nearest(cell, names) !== undefined || isRunTogether(cell, names)) return "entities";
    kind = "header";
  }
  return kind;
}

function isRunTogether(cell: string, names: readonly string[]): boolean {
  const words = cell.split(/[^\p{L}\p{N}]+/u, 3).filter(Boolean);
  return words.length > 1 && words.every((word) => nearest(word, names) !== undefined);
}

function trim(text: string, from: number, to: number): { start: number; cell: string } {
  let [start, end] = [from, to];
  while (start < end && isPadding(text.charAt(start))) start++;
  while (end > start && isPadding(text.charAt(end - 1))) end--;
  return { start, cell: text.slice(start, end) };
}

function unknownEntity(text: string, from: number, to: number, names: readonly string[]): InputError {
  const { start, cell } = trim(text, from, to);
  return new InputError("unknown-entity", `${quote(cell)} is not an entity`, {
    ...new Lines(text).position(start),
    hint: isRunTogether(cell, names) ? "Put a comma between one entity and the next." : suggest(cell, names),
  });
}

/** With no entity under it, a header is none: its first cell is the fault. */
function noEntities(text: string, cells: Recogniser, names: readonly string[]): InputError {
  for (cells.offset = 0; cells.offset < text.length; ) {
    const from = cells.offset;
    if (cells.next() === UNKNOWN) return unknownEntity(text, from, cells.offset - 1, names);
  }
  return new InputError("empty", "the input has only empty cells", { line: 1, column: 1, hint: EXPECTED });
}
