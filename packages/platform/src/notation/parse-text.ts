import { InputError, Lines, type Position, quoteAt } from "@games/core-text";
import { COIN, DOUBLE_COIN, type Level, type RowName, TILE } from "../rules/level";
import type { Play } from "../rules/play";
import { checkMoves, lettersOf } from "./parse-inputs";
import { startsJson } from "./parse-json";
import { COIN_LOOKALIKES, levelOfRows } from "./parse-level";

/** A line that is not blank. */
export interface Line {
  readonly content: string;
  readonly number: number;
}

/** A level in the text form, with the lines that hold it. */
export interface TextLevel {
  readonly level: Level;
  /** An empty sky has no line. */
  readonly skyLine: number | undefined;
  readonly groundLine: number;
}

// Right after a digit, as in the title "100% fun", these signs have their everyday meaning.
const ANY_COIN = new RegExp(`(?<!\\d)[${COIN}${DOUBLE_COIN}${COIN_LOOKALIKES}]`);
// "oo" does not count as a word. It is probably mistyped coins, which would be lost if the line were read as a title.
const WORD = /(?![oO]{2})\p{L}{2}|\p{Lo}/u;
const GROUND_CELLS = /^[\s_!]+$/;

export function isTitle(line: string): boolean {
  return WORD.test(line) && !ANY_COIN.test(line);
}

/** Whether a line has a tile, and only the ground's cells. It may still start badly, with an indent, a pit or an enemy. */
export function looksLikeGround(line: string): boolean {
  return line.includes(TILE) && GROUND_CELLS.test(line);
}

/** Whether a line is more like a mistyped ground, such as `-!__`, than like words. */
export function resemblesGround(line: string): boolean {
  const start = line.slice(0, 100);
  const cells = start.match(/[_!\p{Pd}]/gu);
  return cells !== null && cells.length > (start.match(/[\p{L}\d]/gu)?.length ?? 0);
}

/** Reads the level whose ground is the current line. `above` is the nearest line over it that is not blank. */
export function readTextLevel(lines: Lines, above: Line | undefined): TextLevel {
  const ground = lines.content();
  const groundLine = lines.number;
  const { content: sky = "", number: skyLine } = above === undefined || isTitle(above.content) ? {} : above;
  for (const title = new Lines(lines.text); title.next() && title.number < (skyLine ?? groundLine); ) refuseCoin(title);

  const locate = (row: RowName, tile: number): Position => ({
    line: row === "sky" ? (skyLine ?? groundLine) : groundLine,
    column: tile + 1,
  });
  const level = levelOfRows(sky.slice(0, ground.length).padEnd(ground.length), ground, locate);
  if (sky.length > ground.length) {
    const tile = ground.length + sky.slice(ground.length).search(/\S|$/);
    throw new InputError("uneven-rows", `${quoteAt(sky, tile)} is beyond the end of the ground`, {
      ...locate("sky", tile),
      hint: `The ground has ${ground.length} tiles. Lengthen it, or use the JSON form to end it on a pit.`,
    });
  }
  return { level, skyLine, groundLine };
}

/** A coin in a line that is not the sky would be silently lost. */
function refuseCoin(line: Lines): void {
  const offset = line.content().search(ANY_COIN);
  if (offset < 0) return;
  throw new InputError("stray-coin", `${quoteAt(line.content(), offset)} is a coin, but this line is not the sky`, {
    line: line.number,
    column: offset + 1,
    hint: "The sky is the one line just above the ground. Put every coin there, and any title above it.",
  });
}

/** The lines under the current one, with their own numbers. The given cursor stays where it is. */
function linesUnder(lines: Lines): Lines {
  const under = new Lines(lines.text);
  under.skipTo(lines.start, lines.number);
  under.next();
  return under;
}

function refuseSecondLevel(ground: Lines): void {
  for (const line = linesUnder(ground); line.nextFilled(); ) {
    const content = line.content();
    if (!content.startsWith(TILE) && !looksLikeGround(content) && !startsJson(content)) continue;
    throw new InputError("several-levels", "this is a second level, but one is expected in the text form", {
      ...line.position(),
      hint: 'Put each level in a file of its own, or write one a line as JSON: {"level": …, "inputs": …}',
    });
  }
}

/** For a caller that ignores the plays under the ground: refuses a level or a coin there, which it would drop. */
export function refuseMoreThanPlays(ground: Lines): void {
  refuseSecondLevel(ground);
  for (const line = linesUnder(ground); line.nextFilled(); ) refuseCoin(line);
}

/** Checks the lines under the ground, and gives a play for each that is not blank; or undefined if there is none. */
export function readTextPlays(ground: Lines, level: Level): Iterable<Play> | undefined {
  const first = linesUnder(ground);
  if (!first.nextFilled()) return undefined;
  const isTidy = checkMoves(first.text.slice(first.start), (offset) => {
    // If there is a second level, report that, and not its first character as an unknown move.
    refuseSecondLevel(ground);
    return first.position(first.start + offset);
  });
  return {
    *[Symbol.iterator](): Iterator<Play> {
      for (const line = linesUnder(ground); line.nextFilled(); ) {
        const typed = line.content();
        yield { level, inputs: isTidy ? typed : lettersOf(typed), line: line.number, column: typed.length + 1 };
      }
    },
  };
}
