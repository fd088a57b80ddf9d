import type { Kata } from "@games/core-text/check";
import { wasStopped } from "./runner";
import type { Run, Session } from "./session";

const BUDGET = 25_000;
// A program that hangs gets its report within three time-outs. The first hang takes one, confirming takes another, and
// testing known mistakes takes a part of the third.
const SHARE_OF_TIMEOUT = 0.4;

/** Takes the first smaller case that still fails in the same way, again and again, until none does or time is up. */
export async function shrink(
  kata: Kata,
  session: Session,
  original: Run,
  failsAlike: (run: Run) => boolean,
  onProgress: (smallest: Run) => void,
): Promise<Run> {
  const { firstHangAt = Infinity, timeout, shortLimit } = session;
  const afterHang = wasStopped(original) ? firstHangAt + SHARE_OF_TIMEOUT * timeout - shortLimit : Infinity;
  const deadline = Math.min(performance.now() + BUDGET, afterHang);
  const tried = new Set<string>();
  function* untried(input: string): Iterable<string> {
    for (const candidate of kata.shrink(input)) {
      if (performance.now() > deadline) return;
      if (!tried.has(candidate)) yield candidate;
    }
  }

  let smallest = original;
  for (let improved = true; improved; ) {
    improved = false;
    onProgress(smallest);
    for await (const run of session.tryAll(untried(smallest.input))) {
      tried.add(run.input);
      if (!failsAlike(run)) continue;
      [smallest, improved] = [run, true];
      break;
    }
  }
  return smallest;
}
