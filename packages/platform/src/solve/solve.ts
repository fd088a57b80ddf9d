import { InputError, inRange, optionsOf, plural } from "@games/core-text";
import { type Matrix, toLevel } from "../notation/arguments";
import { type Move, playMove, START, type State } from "../rules/game";
import type { Level } from "../rules/level";

/** Limits on a solution. */
export interface SolveOptions {
  /** The most inputs to use. The kata allows 10. */
  readonly maxInputs?: number | undefined;
}

/** The best play, or why there is none. */
export type Solution =
  | { readonly solved: true; readonly inputs: string; readonly score: number }
  | { readonly solved: false; readonly reason: string };

interface PartialPlay {
  readonly state: State;
  readonly length: number;
  readonly move: Move | "";
  readonly previous: PartialPlay | undefined;
}

const MAX_TILES = 1_000_000;
const MAX_TILES_TIMES_INPUTS = 25_000_000;

/**
 * The highest score that completes a level, with the fewest inputs among those.
 *
 * @param given - A level from `parseLevels`, or the kata's two arrays.
 * @throws InputError `too-large` over a million tiles; or if `maxInputs` rules out the best play and, times the number
 * of tiles, is over 25 million.
 */
export function solve(given: Level | Matrix, options?: SolveOptions): Solution {
  const level = toLevel(given);
  const { maxInputs: bound = Number.POSITIVE_INFINITY } = optionsOf(options);
  const maxInputs = bound === Number.POSITIVE_INFINITY ? bound : inRange("bound on inputs", bound, 1);
  const tiles = level.ground.length;
  if (tiles > MAX_TILES) throw new InputError("too-large", `the solver takes levels of up to ${MAX_TILES} tiles`);
  const best = search(level, (plays) => worthKeeping(plays).slice(-1));
  if (typeof best === "number") {
    const wall = `tiles ${best + 2} and ${best + 3} are both fatal, and a jump clears only one`;
    return { solved: false, reason: `the player cannot get past tile ${best + 1}: ${wall}` };
  }
  if (best.length <= maxInputs) return solution(best);

  if (Math.min(tiles, 2 * maxInputs) * maxInputs > MAX_TILES_TIMES_INPUTS) {
    throw new InputError("too-large", `tiles times the bound on inputs must be at most ${MAX_TILES_TIMES_INPUTS}`, {
      hint: `With no bound, the best play takes ${best.length} inputs.`,
    });
  }
  const bounded = search(level, (plays) => worthKeeping(plays.filter((play) => play.length <= maxInputs)));
  if (typeof bounded !== "number") return solution(bounded);
  return { solved: false, reason: `${plural(maxInputs, "input")} cannot get past tile ${bounded + 1} of ${tiles}` };
}

/**
 * Carries partial plays from tile to tile. What lies ahead does not depend on how a tile was reached, so `prune` may
 * drop any play that another beats. Returns the best finished play, or else the furthest tile reached.
 */
function search(level: Level, prune: (plays: PartialPlay[]) => PartialPlay[]): PartialPlay | number {
  const arriving = new Map<number, PartialPlay[]>([[0, [{ state: START, length: 0, move: "", previous: undefined }]]]);
  const finished: PartialPlay[] = [];
  const extend = (previous: PartialPlay, move: Move): PartialPlay => {
    return { state: playMove(level, previous.state, move), length: previous.length + 1, move, previous };
  };
  let furthest = 0;
  for (let tile = 0; arriving.size > 0; tile++) {
    const arrived = arriving.get(tile) ?? [];
    arriving.delete(tile);
    for (const play of prune([...arrived, ...arrived.map((each) => extend(each, "U"))])) {
      furthest = tile;
      for (const next of [extend(play, "F"), extend(play, "J")]) {
        const { status, tile: landing } = next.state;
        if (status === "completed") finished.push(next);
        if (status === "playing" && !arriving.get(landing)?.push(next)) arriving.set(landing, [next]);
      }
    }
  }
  return prune(finished).at(-1) ?? furthest;
}

/** The plays that no other beats in both length and score, shortest first. */
function worthKeeping(plays: PartialPlay[]): PartialPlay[] {
  let record = -1;
  return plays
    .sort((a, b) => a.length - b.length || b.state.score - a.state.score)
    .filter(({ state }) => {
      const isRecord = state.score > record;
      if (isRecord) record = state.score;
      return isRecord;
    });
}

function solution(last: PartialPlay): Solution {
  const moves: string[] = [];
  for (let play: PartialPlay | undefined = last; play; play = play.previous) moves.push(play.move);
  return { solved: true, inputs: moves.reverse().join(""), score: last.state.score };
}
