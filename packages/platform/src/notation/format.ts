import type { Result, State } from "../rules/game";
import { isSameLevel, type Level, PIT } from "../rules/level";
import type { Play } from "../rules/play";

/** The kata's sentence for a result, with no line end. */
export function resultSentence({ status, score }: Result): string {
  return status === "completed" ? `Level completed! Your score: ${score}!` : `Game over! Your score: ${score}!`;
}

/** The kata's output for one play: a line. */
export function formatResult(result: Result): string {
  return `${resultSentence(result)}\n`;
}

/** Where the player stands, counted from 1: `tile 3 of 10`. */
export function placeOf({ ground }: Level, { tile }: State): string {
  return `tile ${tile + 1} of ${ground.length}`;
}

export function formatMatrix({ sky, ground }: Level): string {
  return JSON.stringify([[...sky], [...ground]]);
}

/** A play as one line of JSON. Plays that are given the same `matrix` share its memory, because V8 joins lazily. */
export function formatJson({ level, inputs }: Play, matrix: string = formatMatrix(level)): string {
  return `{"level":${matrix},"inputs":${JSON.stringify(inputs)}}\n`;
}

/**
 * Writes plays as an input that `parsePlays` reads back. That is the text form where it can hold them, and otherwise
 * one line of JSON each: for several levels, a pit on the last tile, or a play with no inputs.
 */
export function formatPlays(plays: readonly Play[]): string {
  const level = plays[0]?.level;
  if (level === undefined) return "";
  const fitsText = (play: Play): boolean => isSameLevel(play.level, level) && play.inputs !== "";
  if (level.ground.endsWith(PIT) || !plays.every(fitsText)) return plays.map((play) => formatJson(play)).join("");
  return `${[level.sky.trimEnd(), level.ground, ...plays.map((play) => play.inputs)].join("\n")}\n`;
}
