import type { Kata } from "@games/core-text/check";
import { MAX_SEED } from "@games/core-text/random";
import { isUnexplained, type Mark, prerequisites } from "./checkpoints";
import type { Findings } from "./findings";
import { wasStopped } from "./runner";

// A prime, so that the cases of one seed are not those of the next, shifted by one.
const SEED_STRIDE = 1_000_003;

/**
 * The cases that a check wants next, some of which may have been run already: each checkpoint's own, the fallbacks of
 * those that have failed, and the other planned ones, such as the examples.
 *
 * Hangs are slow. After the first one, skip the checkpoints that hung, those that depend on them, and the examples.
 */
export function nextCases({ marks, key, runs }: Findings): string[] {
  const hangs = ({ run, mistakes }: Mark): boolean => run !== undefined && wasStopped(run) && mistakes === undefined;
  const forCheckpoints = marks.flatMap((mark) => {
    const { cases, fallbacks = [] } = mark.checkpoint;
    if (prerequisites(mark.checkpoint, marks).some(hangs)) return [];
    return key.avoiding([...(hangs(mark) ? [] : cases), ...(isUnexplained(mark) ? fallbacks : [])]);
  });
  return runs.all.some(wasStopped) ? forCheckpoints : [...runs.missing, ...forCheckpoints];
}

/** Random cases, from small to large, without those that are run anyway. */
export function* randomCases(kata: Kata, count: number, seed: number, skipped: ReadonlySet<string>): Generator<string> {
  for (let index = 0; index < count; index++) {
    const input = kata.generate((seed * SEED_STRIDE + index) % (MAX_SEED + 1), index / Math.max(1, count - 1));
    if (!skipped.has(input)) yield input;
  }
}
