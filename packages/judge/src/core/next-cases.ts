import { isUnexplained, type Mark, prerequisites } from "./checkpoints";
import type { Findings } from "./findings";
import { wasStopped } from "./runner";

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
