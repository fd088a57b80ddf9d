import { clip, InputError, Lines, type Position, readLines, type TextInput } from "@games/core-text";
import { type Level, TILE } from "../rules/level";
import type { Play } from "../rules/play";
import { type JsonItem, readItems, startsJson, type WrittenLevel } from "./parse-json";
import { readRow } from "./parse-level";
import {
  type Line,
  looksLikeGround,
  readTextLevel,
  readTextPlays,
  refuseMoreThanPlays,
  resemblesGround,
  type TextLevel,
} from "./parse-text";

const EXPECTED = "Expected a level (a row of sky over a row of ground, such as _!__), then a line of moves.";
const ADD_MOVES = 'Add a line of moves such as JFUF under the ground ("inputs" in JSON)';

/**
 * Reads the plays in a text, in any of its forms. All of it is checked at once; each play is then made as it is asked
 * for, so that millions take no memory.
 *
 * @throws InputError for the first fault in the text, or if a level has no play.
 */
export function parsePlays(text: TextInput): Iterable<Play> {
  const { lines, textLevel } = findLevel(text);
  if (textLevel === undefined) {
    refuseUnplayedLevels(lines.text, readItems(lines.text, lines.start));
    return { [Symbol.iterator]: (): Iterator<Play> => playsOf(readItems(lines.text, lines.start)) };
  }
  const plays = readTextPlays(lines, textLevel.level);
  if (plays === undefined) throw noInputs(lines.position());
  return plays;
}

/**
 * Reads the levels in a text, which need have no plays. The text form has one level; the JSON forms can have several.
 * A level that has a name is given once, however many calls use it.
 *
 * @throws InputError for the first fault in a level, or for a second level in the text form.
 */
export function parseLevels(text: TextInput): [Level, ...Level[]] {
  const { lines, textLevel } = findLevel(text);
  if (textLevel !== undefined) {
    refuseMoreThanPlays(lines);
    return [textLevel.level];
  }
  const levels = new Set<Level>();
  for (const { matrix } of readItems(lines.text, lines.start)) levels.add(matrix.level);
  return [...levels] as [Level, ...Level[]];
}

/** Stops on the line where the level starts. In the text form that line is the ground, and the level is read too. */
export function findLevel(text: TextInput): { lines: Lines; textLevel?: TextLevel } {
  const lines = readLines(text, EXPECTED);
  let above: Line | undefined;
  while (lines.nextFilled()) {
    const content = lines.content();
    if (content.startsWith(TILE)) return { lines, textLevel: readTextLevel(lines, above) };
    if (startsJson(content)) return { lines };
    if (looksLikeGround(content)) throw badStart(lines.number);
    above = { content, number: lines.number };
  }
  return { lines: findMistypedLevel(lines.text) };
}

/**
 * Finds the line that was meant to start a level. If that opens a matrix, reading it will name its first wrong token.
 *
 * @throws InputError at the likeliest ground, if there is no matrix.
 */
function findMistypedLevel(text: string): Lines {
  const isMatrix = /\[\s*["'“‘]/.test(text);
  let ground: Line | undefined;
  for (const lines = new Lines(text); lines.nextFilled(); ) {
    const content = lines.content();
    if (isMatrix && /^[^#/]*\[\s*($|["'“‘])/.test(content)) return lines;
    if (resemblesGround(content) && !ground?.content.includes(TILE)) ground = { content, number: lines.number };
  }
  if (ground === undefined) {
    throw new InputError("no-level", "there is no level: no line starts with _", {
      line: 1,
      column: 1,
      hint: EXPECTED,
    });
  }
  const line = ground.number;
  readRow(ground.content, "ground", (_, tile) => ({ line, column: tile + 1 }));
  throw badStart(line);
}

function badStart(line: number): InputError {
  return new InputError("bad-start", "the ground must start with _, the tile where the player stands", {
    line,
    column: 1,
    hint: "Make the first tile _. If the level is indented, take the indent off both rows.",
  });
}

export function* playsOf(items: Iterable<JsonItem>): Generator<Play> {
  for (const { matrix, inputs } of items) if (inputs !== undefined) yield { level: matrix.level, ...inputs.moves };
}

/** A level with no inputs would get no line of output. One with a name may get its inputs from a later call. */
export function refuseUnplayedLevels(text: string, items: Iterable<JsonItem>): void {
  const waiting = new Map<WrittenLevel, JsonItem>();
  for (const item of items) {
    if (item.inputs !== undefined) waiting.delete(item.matrix);
    else if (item.form === "assignment") waiting.set(item.matrix, item);
    else throw noInputs(new Lines(text).position(item.start));
  }
  const [unplayed] = waiting.values();
  if (unplayed === undefined) return;
  const fix = `Add a call such as edaPlatform(${clip(unplayed.name ?? "", 40)}, "JFUF")`;
  throw noInputs(new Lines(text).position(unplayed.start), fix);
}

function noInputs(position: Position, fix: string = ADD_MOVES): InputError {
  const hint = `${fix} or, on the command line, add --inputs.`;
  return new InputError("no-inputs", "this level has no inputs to play", { ...position, hint });
}
