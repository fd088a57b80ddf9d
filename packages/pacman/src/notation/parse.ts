import {
  badArgument,
  InputError,
  Lines,
  nearest,
  optionsOf,
  type Position,
  QUOTES,
  quote,
  readLines,
  suggest,
  type TextInput,
} from "@games/core-text";
import { ENTITIES, type Entity } from "../rules/entities";
import { checkEntity } from "./arguments";
import { createRecogniser, type Recogniser, type Scan } from "./recogniser";
import { type Header, Sequence } from "./sequence";
import { FORMULA, isPadding } from "./trie";

/** How to read a sequence. */
export interface ParseOptions {
  /** The entities that the text may name. Of two with one name, the later wins. Default: the kata's. */
  readonly entities?: readonly Entity[] | undefined;
}

const EXPECTED = "Expected entities separated by commas, such as: Dot,Cherry,VulnerableGhost";
const MAX_HEADERS = 10;
const MAX_HEADER_CELLS = 1000;

/**
 * Reads the entities in a CSV text, to the end, even if the game will end sooner.
 *
 * @throws InputError for the first cell that is not an entity, or if there is no entity.
 */
export function parseSequence(input: TextInput, options: ParseOptions = {}): Sequence {
  const { entities = ENTITIES } = optionsOf(options);
  const names = namesOf(entities);
  const lines = readLines(input, EXPECTED);
  const { text } = lines;
  const recogniser = createRecogniser(text, entities);
  const headers: Header[] = [];
  let start = 0;
  while (headers.length < MAX_HEADERS && lines.nextFilled()) {
    const found = classifyLine(lines, recogniser, names);
    if (found === "entities") break;
    if (found === "header") headers.push({ line: lines.number, text: lines.content() });
    start = lines.end;
  }

  let scan = recogniser.read(start, text.length);
  // A header needs entities under it. If there are none, read it again, to report its first cell as unknown.
  if (scan.count === 0 && !scan.isUnknown) scan = recogniser.read(0, text.length);
  if (scan.isUnknown) throw unknownEntity(text, scan, names);
  if (scan.count === 0)
    throw new InputError("empty", "the input has only empty cells", { line: 1, column: 1, hint: EXPECTED });

  const positionOf = (index: number): Position =>
    new Lines(text).position(trim(text, recogniser.read(start, text.length, index + 1)).start);
  return new Sequence(entities, recogniser.found.subarray(0, scan.count), headers, positionOf);
}

function namesOf(entities: readonly Entity[]): string[] {
  if (!Array.isArray(entities) || entities.length === 0)
    throw badArgument("entities", "an array of one or more entities", entities);
  return entities.map((entity) => {
    const { name } = checkEntity(entity);
    if (typeof name === "string" && name.trim() !== "") return name;
    throw badArgument("entity's name", "a word", name);
  });
}

/** A line is a header if it has words, and none of its cells is an entity, a typo of one, or several run together. */
function classifyLine(lines: Lines, recogniser: Recogniser, names: readonly string[]): "entities" | "header" | "empty" {
  for (let from = lines.start, count = 0; count < MAX_HEADER_CELLS; count++) {
    const scan = recogniser.read(from, lines.end, 1);
    if (scan.count > 0) break;
    if (!scan.isUnknown) return count > 0 ? "header" : "empty";
    const { cell } = trim(lines.text, scan);
    if (nearest(cell, names) !== undefined || isRunTogether(cell, names)) break;
    from = scan.end;
  }
  return "entities";
}

function isRunTogether(cell: string, names: readonly string[]): boolean {
  const words = cell.split(/[^\p{L}\p{N}]+/u, 3).filter(Boolean);
  return words.length > 1 && words.every((word) => nearest(word, names) !== undefined);
}

function trim(text: string, scan: Scan): { start: number; cell: string } {
  let { start, end } = scan;
  const isFormula = (): boolean => text.charAt(start) === FORMULA && QUOTES.includes(text.charAt(start + 1));
  while (start < end && (isPadding(text.charAt(start)) || (start + 1 < end && isFormula()))) start++;
  while (end > start && isPadding(text.charAt(end - 1))) end--;
  return { start, cell: text.slice(start, end) };
}

function unknownEntity(text: string, scan: Scan, names: readonly string[]): InputError {
  const { start, cell } = trim(text, scan);
  return new InputError("unknown-entity", `${quote(cell)} is not an entity`, {
    ...new Lines(text).position(start),
    hint: isRunTogether(cell, names) ? "Put a comma between one entity and the next." : suggest(cell, names),
  });
}
