import { failedRuns } from "./checkpoints";
import type { Findings } from "./findings";
import type { JudgeOptions } from "./options";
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
  { fullTimeouts }: JudgeOptions,
  onProgress: (smallest: Run) => void,
): Promise<Run | UnrepeatedFailure> {
  const { launcher } = findings.runs;
  const repeat = async (run: Run): Promise<Run | UnrepeatedFailure> => {
    // Only a new process can prove a hang.
    const again = await launcher.repeat(run, wasStopped(run) ? { realSleeps: launcher.mode.realSleeps } : undefined);
    return findings.statementKey.agree(run, again) ? again : { run, again };
  };
  const firstUnrepeated = async (runs: readonly Run[]): Promise<UnrepeatedFailure | undefined> => {
    for (const run of new Set(runs)) {
      const result = await repeat(run);
      if ("again" in result) return result;
    }
    return undefined;
  };
  const others = failedRuns(findings.marks).flatMap(({ run }) => (run === first.run ? [] : [run]));
  const unrepeated = await firstUnrepeated([first.run, ...others].filter((run) => !wasStopped(run)));
  if (unrepeated) return unrepeated;

  // A checkpoint's case is tiny already, and a smaller one would need a full time-out of its own.
  let run = (first.checkpoint && launcher.provenHang(first.run)) || (await shrink(findings, first, onProgress));
  for (let left = wasStopped(run) ? 1 : REPEATS; left > 0; left--) {
    const result = await repeat(run);
    if ("again" in result) return result;
    run = result;
  }
  return (await firstUnrepeated(others.filter(({ fault }) => fullTimeouts && fault === "time-out"))) ?? run;
}
