import type { Run, Session } from "./session";

const BUDGET = 25_000;
const LEAST_PATIENCE = 500;

/**
 * Takes the first smaller input that still fails in the same way, again and again, until none does or the time is up.
 * Waiting out the whole time-out for each would use the budget on a few, so a run counts as hung much sooner; a result
 * found that way is then put to the real time-out.
 */
export async function shrink(
  session: Session,
  original: Run,
  failsAlike: (run: Run) => boolean,
  onProgress: (smallest: Run) => void,
): Promise<Run> {
  const { timeout } = session.settings;
  const deadline = performance.now() + BUDGET;
  const patience = Math.min(timeout, Math.max(LEAST_PATIENCE, 4 * Math.max(session.slowest, answerTime(original))));
  const tried = new Set<string>();
  function* untried(input: string): Iterable<string> {
    for (const candidate of session.kata.shrink(input)) {
      if (performance.now() > deadline) return;
      if (!tried.has(candidate)) yield candidate;
    }
  }

  let smallest = original;
  for (let improved = true; improved; ) {
    improved = false;
    onProgress(smallest);
    for await (const run of session.runAll(untried(smallest.input), patience)) {
      tried.add(run.input);
      if (!failsAlike(run)) continue;
      [smallest, improved] = [run, true];
      break;
    }
  }
  if (smallest === original || smallest.fault !== "time-out" || patience === timeout) return smallest;
  const confirmation = await session.run(smallest.input);
  return failsAlike(confirmation) ? confirmation : original;
}

function answerTime({ fault, milliseconds }: Run): number {
  return fault === "time-out" ? 0 : milliseconds;
}
