import type { Play, Result } from "../rules/game";
import { isSameLevel, PIT } from "../rules/level";

/** The kata's sentence for a result, with no line end. */
export function resultSentence({ status, score }: Result): string {
  return status === "completed" ? `Level completed! Your score: ${score}!` : `Game over! Your score: ${score}!`;
}

/** The kata's output for one play: a line. */
export function formatResult(result: Result): string {
  return `${resultSentence(result)}\n`;
}

export function formatJson({ level, inputs }: Play): string {
  return `${JSON.stringify({ level: [[...level.sky], [...level.ground]], inputs })}\n`;
}

/**
 * Writes plays as an input that `parsePlays` reads back. That is the text form where it can hold them, and otherwise
 * one line of JSON each: for several levels, a pit on the last tile, or a play with no inputs.
 */
export function formatPlays(plays: readonly Play[]): string {
  const { sky, ground } = plays[0]?.level ?? { sky: "", ground: PIT };
  const fitsText = ({ level, inputs }: Play): boolean => isSameLevel(level, { sky, ground }) && inputs !== "";
  if (ground.endsWith(PIT) || !plays.every(fitsText)) return plays.map(formatJson).join("");
  return `${[sky.trimEnd(), ground, ...plays.map((play) => play.inputs)].join("\n")}\n`;
}
