import type { Findings } from "./findings";
import type { FailedRun, Run } from "./run";
import { wasStopped } from "./runner";

const TIME_TO_SHRINK = 25_000;

/** Takes the first smaller case that still fails in the same way, again and again, until none does or time is up. */
export async function shrink(findings: Findings, first: FailedRun, onProgress: (smallest: Run) => void): Promise<Run> {
  const { launcher } = findings.runs;
  const deadline = performance.now() + TIME_TO_SHRINK;
  const tried = new Set<string>();
  function* untried(input: string): Generator<string> {
    for (const candidate of findings.key.kata.shrink(input)) {
      if (performance.now() > deadline || (wasStopped(first.run) && !launcher.hasTimeForHangs)) return;
      if (tried.has(candidate)) continue;
      onProgress(smallest);
      yield candidate;
    }
  }

  // A function's second call is not shrunk: a smaller case could fail for another reason than the first call.
  let improved = first.run.earlierCall === undefined;
  let smallest = first.run;
  while (improved) {
    improved = false;
    for await (const run of launcher.runAll(untried(smallest.input))) {
      tried.add(run.input);
      if (!failsAlike(run, first, findings)) continue;
      [smallest, improved] = [run, true];
      break;
    }
  }
  return smallest;
}

/** Whether a run has the same verdict as the first failure, in the same part of the answer, by the same mistake. */
function failsAlike(run: Run, first: FailedRun, { key, rightKey, bestKeys, statementKey }: Findings): boolean {
  const { run: original, checkpoint, mistakes: [mistake] = [] } = first;
  const others = mistake ? key.without(mistake) : key;
  // A case that brings in another of the program's mistakes would show that one's figures.
  if (others.differsFrom(rightKey, run.input) && !others.differsFrom(rightKey, original.input)) return false;
  if (mistake?.variant !== undefined) {
    if (!key.differsFrom(others, run.input, mistake.part) || !key.fits(run, mistake.part)) return false;
  } else if (mistake !== undefined && mistake.avoid?.(run.input) === undefined) return false;

  if (wasStopped(original)) return wasStopped(run);
  if (run.fault !== undefined || original.fault !== undefined) {
    return run.fault === original.fault && run.exit === original.exit;
  }
  if (statementKey.passes(original)) return statementKey.passes(run) && run.habit?.id === original.habit?.id;
  if (statementKey.passes(run)) return false;
  const part = mistake ? mistake.part : checkpoint?.part;
  const kindOf = (each: Run, against = key): string | undefined =>
    (mistake ? against.without(mistake) : against).difference(each, part)?.kind;
  return bestKeys.every((each) => kindOf(run, each) === kindOf(original, each));
}
