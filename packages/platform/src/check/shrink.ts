import { cuts } from "@games/core-text/check";
import { playMoves } from "../rules/game";
import { NOTHING, TILE } from "../rules/level";
import type { Play } from "../rules/play";

/** Each one costs a pass over the play, so trying them all on a huge play would take quadratic time. */
const MAX_CANDIDATES = 500;

/**
 * Plainer plays that still end the game: fewer coins, fewer hazards, more F. The lengths stay, since a right solution
 * may assume the kata's 10 tiles and 10 inputs.
 */
export function* shrink(given: Play): Iterable<Play> {
  const features = countFeatures(given);
  let left = MAX_CANDIDATES;
  for (const candidate of candidates(given)) {
    if (left-- === 0) return;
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
    const [clear, flat] = [NOTHING.repeat(end - start), TILE.repeat(end - start)];
    if (!sky.startsWith(clear, start)) yield { level: { sky: splice(sky, start, end, clear), ground }, inputs };
    if (!ground.startsWith(flat, start)) yield { level: { sky, ground: splice(ground, start, end, flat) }, inputs };
  }
  for (const [start, end] of cuts(inputs.length)) {
    const walked = inputs.slice(start, end).replaceAll("U", "").replaceAll("J", "FF");
    yield { level, inputs: splice(inputs, start, end, walked) };
  }
}
