import { attempt, isInputError } from "@games/core-text";
import { cuts } from "@games/core-text/check";
import { play } from "../notation/answer";
import { NOTHING, TILE } from "../rules/level";
import type { Play } from "../rules/play";

/**
 * Plainer plays that still end the game: fewer coins, fewer hazards, more F. The lengths stay, since a right solution
 * may assume the kata's 10 tiles and 10 inputs.
 */
export function* shrink(given: Play): Iterable<Play> {
  const features = countFeatures(given);
  for (const candidate of candidates(given)) {
    if (countFeatures(candidate) < features && !isInputError(attempt(() => play(candidate)))) yield candidate;
  }
}

function countFeatures({ level, inputs }: Play): number {
  return `${level.sky.replaceAll(NOTHING, "")}${level.ground.replaceAll(TILE, "")}${inputs.replaceAll("F", "")}`.length;
}

function* candidates({ level, inputs }: Play): Iterable<Play> {
  const { sky, ground } = level;
  const splice = (text: string, start: number, end: number, filling: string): string =>
    (text.slice(0, start) + filling + text.slice(end)).padEnd(text.length, "F").slice(0, text.length);
  for (const [start, end] of cuts(ground.length)) {
    yield { level: { sky: splice(sky, start, end, NOTHING.repeat(end - start)), ground }, inputs };
    yield { level: { sky, ground: splice(ground, start, end, TILE.repeat(end - start)) }, inputs };
  }
  for (const [start, end] of cuts(inputs.length)) {
    const walked = inputs.slice(start, end).replaceAll("U", "").replaceAll("J", "FF");
    yield { level, inputs: splice(inputs, start, end, walked) };
  }
}
