// Every edit keeps all that it does not change: titles, comments, layout, other plays and unknown JSON keys.
import { badArgument, InputError, inRange, textOf } from "@games/core-text";
import { toLevel } from "../notation/arguments";
import { findLevel } from "../notation/parse";
import { levelOfRows } from "../notation/parse-level";
import { COIN, DOUBLE_COIN, ENEMY, type Level, lastTile, NOTHING, PIT, TILE } from "../rules/level";
import type { Editor, Plays } from "./editor";
import { openJson } from "./json-editor";
import { openText } from "./text-editor";

const CELLS = { sky: [NOTHING, COIN, DOUBLE_COIN], ground: [TILE, PIT, ENEMY] };

export function open(input: string): Editor {
  const text = textOf(input);
  const { lines, textLevel } = findLevel(text);
  return textLevel === undefined ? openJson(text, lines) : openText(text, lines, textLevel);
}

/**
 * Reads an input that is being edited. Unlike `parsePlays`, it accepts a lone level with no play.
 *
 * @throws InputError for the first fault in the text.
 */
export function readPlays(text: string): Plays {
  const { plays, level } = open(text);
  return { plays, level };
}

/**
 * The input with one cell changed to the next that its row allows: nothing, a coin, a double coin; or a tile, a pit,
 * an enemy. Every play on that level sees the change. The text form cannot end on a pit, so its last tile skips that.
 *
 * @param level - One of the input's levels.
 * @param tile - From 0.
 * @throws InputError for the first fault in the text, or if the player would have no tile to start on.
 */
export function cycleCell(text: string, level: Level, row: keyof Level, tile: number): string {
  const editor = open(text);
  const before = toLevel(level);
  if (row !== "sky" && row !== "ground") throw badArgument("row", '"sky" or "ground"', row);
  const cell = before[row][inRange("tile", tile, 0)];
  if (cell === undefined) throw new InputError("bad-option", `the level has no tile ${tile + 1}`);

  const skipsPit = row === "ground" && tile === lastTile(before) && !editor.canEndOnPit;
  const cells = skipsPit ? [TILE, ENEMY] : CELLS[row];
  const next = cells[(cells.indexOf(cell) + 1) % cells.length] as string;
  const after = { ...before, [row]: before[row].slice(0, tile) + next + before[row].slice(tile + 1) };
  // This refuses a level that breaks the rules.
  return editor.setLevel(before, levelOfRows(after.sky, after.ground));
}

const MAX_LENGTH = 100_000;

/**
 * The input with tiles added to a level's end, or cut from it. New tiles are plain ground, and so is a pit that a cut
 * would leave last. The plays stay.
 *
 * @param level - One of the input's levels.
 * @throws InputError for the first fault in the text, or for a length that is not from 2 to 100,000.
 */
export function resizeLevel(text: string, level: Level, length: number): string {
  const before = toLevel(level);
  if (inRange("length", length, 2, MAX_LENGTH) === before.ground.length) return text;
  const sky = before.sky.slice(0, length).padEnd(length, NOTHING);
  const ground = before.ground.slice(0, length).padEnd(length, TILE);
  return open(text).setLevel(before, { sky, ground: ground.endsWith(PIT) ? ground.slice(0, -1) + TILE : ground });
}
