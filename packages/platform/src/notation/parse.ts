import { InputError, type Lines, type Position, readLines } from "@games/core-text";
import type { Play } from "../rules/game";
import { type Level, TILE } from "../rules/level";
import { JSON_LINE, readJson } from "./parse-json";
import { type Line, readTextLevel, readTextPlays } from "./parse-text";

const EXPECTED = "Expected a level (a row of sky over a row of ground, such as _!__), then a line of moves.";
const GROUND_THAT_STARTS_BADLY = /^[\s!][\s_!]*$/;

/** Stops on the line where the level starts. In the text form, that is its ground, and the level is returned too. */
export function findLevel(text: string): { lines: Lines; level?: Level } {
  const lines = readLines(text, EXPECTED);
  let above: Line | undefined;
  while (lines.nextFilled()) {
    const content = lines.content();
    if (content.startsWith(TILE)) return { lines, level: readTextLevel(lines, above) };
    if (JSON_LINE.test(content)) return { lines };
    above = { content, number: lines.number };
  }
  throw noGround(text);
}

function noGround(text: string): InputError {
  const lines = readLines(text, EXPECTED);
  while (lines.nextFilled()) {
    if (!GROUND_THAT_STARTS_BADLY.test(lines.content())) continue;
    return new InputError("bad-start", "the ground must start with _, the tile where the player stands", {
      ...lines.position(),
      hint: "Make the first tile _. If the level is indented, take the indent off both rows.",
    });
  }
  return new InputError("no-level", "there is no level: no line starts with _", { line: 1, column: 1, hint: EXPECTED });
}

function noInputs({ line, column }: Position): InputError {
  return new InputError("no-inputs", "this level has no inputs to play", {
    line,
    column,
    hint: 'Add a line of moves such as JFUF under the ground ("inputs" in JSON) or, on the command line, add --inputs.',
  });
}

function* readJsonPlays(lines: Lines): Iterable<Play> {
  for (const entry of readJson(lines.text, lines.start)) {
    if (entry.moves === undefined) throw noInputs(entry);
    yield { level: entry.level, ...entry.moves };
  }
}

/**
 * Reads the plays in a text, in any of its forms. All of it is checked at once; each play is then made as it is asked
 * for, so that millions take no memory.
 *
 * @throws InputError for the first fault in the text, or if it has no play.
 */
export function parsePlays(text: string): Iterable<Play> {
  const { lines, level } = findLevel(text);
  if (level === undefined) {
    for (const _ of readJsonPlays(lines));
    return { [Symbol.iterator]: (): Iterator<Play> => readJsonPlays(lines)[Symbol.iterator]() };
  }
  const ground = lines.position();
  const plays = readTextPlays(lines, level);
  if (plays === undefined) throw noInputs(ground);
  return plays;
}

/**
 * Reads the levels in a text, which need have no plays. The text form has one level; JSON can have one a line.
 *
 * @throws InputError for the first fault in a level.
 */
export function parseLevels(text: string): [Level, ...Level[]] {
  const { lines, level } = findLevel(text);
  if (level !== undefined) return [level];
  return Array.from(readJson(text, lines.start), (entry) => entry.level) as [Level, ...Level[]];
}
