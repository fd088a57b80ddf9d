import { InputError, Lines, type Position, quoteAt } from "@games/core-text";
import type { Play } from "../rules/game";
import { COIN, COIN_LOOKALIKES, DOUBLE_COIN, type Level, levelOfRows, type Row } from "../rules/level";
import { checkMoves } from "./parse-inputs";

/** A line of the text, with its number. */
export interface Line {
  readonly content: string;
  readonly number: number;
}

const ANY_COIN = new RegExp(`[${COIN}${DOUBLE_COIN}${COIN_LOOKALIKES}]`);
// A run of the letter o is no word: it is coins mistyped, and to take it for a title would lose them in silence.
const WORD = /(?![oO]{2})\p{L}{2}|\p{Lo}/u;

/** Reads the level whose ground is the current line, under the nearest line that is not blank. */
export function readTextLevel(lines: Lines, above: Line | undefined): Level {
  const ground = lines.content();
  const isTitle = above !== undefined && WORD.test(above.content) && !ANY_COIN.test(above.content);
  const sky = above === undefined || isTitle ? "" : above.content;
  const locate = (row: Row, tile: number): Position => ({
    line: row === "sky" && above !== undefined ? above.number : lines.number,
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
  return level;
}

/** Checks the lines under the ground, and gives a play for each that is not blank; or undefined if there is none. */
export function readTextPlays(lines: Lines, level: Level): Iterable<Play> | undefined {
  if (!lines.nextFilled()) return undefined;
  const { start, number } = lines;
  const typed = lines.text.slice(start);
  const tidy = checkMoves(typed, (offset) => lines.position(start + offset));
  return {
    *[Symbol.iterator](): Iterator<Play> {
      for (const each = new Lines(typed); each.nextFilled(); ) {
        const content = each.content();
        yield { level, inputs: tidy(content), line: number + each.number - 1, column: content.length + 1 };
      }
    },
  };
}
