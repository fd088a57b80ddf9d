import { cuts } from "@games/core-text/check";
import { playMoves } from "../rules/game";
import { NOTHING, TILE } from "../rules/level";
import type { Play } from "../rules/play";

/**
 * Plainer plays that still end the game: fewer coins, fewer hazards, more F. The lengths stay, since a right solution
 * may assume the kata's 10 tiles and 10 inputs.
 */
export function* shrink(given: Play): Iterable<Play> {
  const features = countFeatures(given);
  for (const candidate of candidates(given)) {
    const isPlainer = countFeatures(candidate) < features;
    if (isPlainer && playMoves(candidate.level, candidate.inputs).status !== "playing") yield candidate;
  }
}

/** The coins, the hazards and the moves other than F. Each candidate has fewer, so shrinking comes to an end. */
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
