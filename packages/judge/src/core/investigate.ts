import { failedRuns } from "./checkpoints";
import type { Findings } from "./findings";
import type { FailedRun, Run } from "./run";
import { wasStopped } from "./runner";
import { shrink } from "./shrink";

/** A run that failed, but gave another result when it was made again, alone. */
export interface UnrepeatedFailure {
  readonly run: Run;
  readonly again: Run;
}

// With this many, a program that fails half of its runs is found to be flaky nine times in ten.
const REPEATS = 3;

/** Confirms and shrinks the first failure. Nothing is blamed on the program unless it can be repeated. */
export async function investigate(
  findings: Findings,
  first: FailedRun,
  onProgress: (smallest: Run) => void,
): Promise<Run | UnrepeatedFailure> {
  const repeat = async (run: Run): Promise<Run | UnrepeatedFailure> => {
    const again = await findings.runs.launcher.repeat(run);
    return findings.statement.agree(run, again) ? again : { run, again };
  };
  const failed = [first, ...failedRuns(findings.marks)].map(({ run }) => run);
  for (const run of new Set(failed.filter((each) => !wasStopped(each)))) {
    const result = await repeat(run);
    if ("again" in result) return result;
  }

  let run = await shrink(findings, first, onProgress);
  for (let left = wasStopped(run) ? 1 : REPEATS; left > 0; left--) {
    const result = await repeat(run);
    if ("again" in result) return result;
    run = result;
  }
  // A run that was cut off elsewhere may only have been slow.
  const cutOff = [...failed, ...findings.runs.all].find(({ wasCutOff }) => wasCutOff);
  const result = cutOff && (await repeat(cutOff));
  return result && "again" in result ? result : run;
}
