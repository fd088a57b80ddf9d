import { attempt, editableLines, InputError, isInputError, Lines } from "@games/core-text";
import { formatPlays } from "../notation/format";
import { findLevel, parseLevels, parsePlays } from "../notation/parse";
import type { Play } from "../rules/game";
import { COIN, DOUBLE_COIN, ENEMY, isSameLevel, type Level, levelOfRows, NOTHING, PIT, TILE } from "../rules/level";

// In the text form, each edit changes only the lines that it must. JSON, and a result that only JSON can hold, are
// written afresh by `formatPlays`.

const CELLS = { sky: NOTHING + COIN + DOUBLE_COIN, ground: TILE + PIT + ENEMY };

/**
 * The input with one cell changed to the next that its row allows: nothing, a coin, a double coin; or a tile, a pit,
 * an enemy. Every play on that level sees the change.
 *
 * @param level - One of the input's levels.
 * @param tile - From 0.
 * @throws InputError for the first fault in the text, or if the player would have no tile to start on.
 */
export function cycleCell(text: string, level: Level, row: keyof Level, tile: number): string {
  const { plays, lines, groundIndex, lineEnd } = open(text);
  const cell = level[row][tile];
  if (cell === undefined) throw new InputError("bad-option", `the level has no tile ${tile + 1}`);
  const next = CELLS[row].charAt((CELLS[row].indexOf(cell) + 1) % CELLS[row].length);
  const rows = { ...level, [row]: level[row].slice(0, tile) + next + level[row].slice(tile + 1) };
  const changed = levelOfRows(rows.sky, rows.ground, () => undefined);
  if (groundIndex === undefined || changed.ground.endsWith(PIT)) {
    const moved = plays.map((play) => (isSameLevel(play.level, level) ? { ...play, level: changed } : play));
    return rewrite(moved, changed);
  }
  const written = changed[row].trimEnd() + lineEnd;
  if (row === "ground") lines[groundIndex] = written;
  else if (level.sky.trim() !== "")
    lines[lines.findLastIndex((line, at) => at < groundIndex && isFilled(line))] = written;
  else if (isFilled(lines[groundIndex - 1] ?? TILE)) lines.splice(groundIndex, 0, written);
  else lines[groundIndex - 1] = written;
  return lines.join("");
}

/**
 * The input with one play's inputs replaced. With no inputs the play is removed; at an index past the last play, it
 * is added.
 *
 * @param play - The new inputs, on one of the input's levels.
 * @throws InputError for the first fault in the text.
 */
export function setPlay(text: string, index: number, play: Play): string {
  const { plays, lines, groundIndex, lineEnd } = open(text);
  const kept = play.inputs === "" ? [] : [play];
  if (groundIndex === undefined) return rewrite(plays.toSpliced(index, 1, ...kept), play.level);
  const line = plays[index]?.line ?? lines.length + 1;
  return lines.toSpliced(line - 1, 1, ...kept.map(({ inputs }) => inputs + lineEnd)).join("");
}

/** An input's plays and lines, each of which has its end. JSON has no line of ground. */
interface Draft {
  readonly plays: readonly Play[];
  readonly lines: string[];
  readonly groundIndex: number | undefined;
  readonly lineEnd: string;
}

function open(text: string): Draft {
  const plays = attempt(() => [...parsePlays(text)]);
  if (isInputError(plays) && (plays.code !== "no-inputs" || parseLevels(text).length > 1)) throw plays;
  const { lines: cursor, level } = findLevel(text);
  const groundIndex = level && cursor.number - 1;
  return { plays: isInputError(plays) ? [] : plays, groundIndex, ...editableLines(text) };
}

function rewrite(plays: readonly Play[], level: Level): string {
  return formatPlays(plays.length > 0 ? plays : [{ level, inputs: "" }]);
}

function isFilled(line: string): boolean {
  return new Lines(line).nextFilled();
}
