// For a whole program, a new process is the truth, and a host is only a shortcut. These are the runs that keep it honest.
import type { AnswerKey } from "./answer-key";
import { failedRuns } from "./checkpoints";
import type { Findings } from "./findings";
import type { Launcher } from "./launcher";
import type { FailedRun, Run } from "./run";
import { wasStopped } from "./runner";

const RUNS_BEFORE_A_PASS = 5;

/** Whether the host gives the same results as the trial's new processes. */
export async function repeatsTrial(launcher: Launcher, key: AnswerKey): Promise<boolean> {
  for (const run of launcher.trialRuns) {
    if (wasStopped(run) || !key.agree(run, await launcher.repeat(run, launcher.mode, "short"))) return false;
  }
  return true;
}

/** Whether new processes agree with the host on the statement's examples, the largest case, and a spread of the others. */
export async function confirmsPass({ runs, statementKey }: Findings): Promise<boolean> {
  const { launcher } = runs;
  const hosted = runs.all.filter((run) => !launcher.trialRuns.includes(run));
  const spread = Array.from(
    { length: RUNS_BEFORE_A_PASS },
    (_, part) => hosted[Math.floor(((RUNS_BEFORE_A_PASS - 1 - part) * hosted.length) / RUNS_BEFORE_A_PASS)],
  );
  const required = new Set([launcher.largest, ...runs.of(statementKey.kata.examples)]);
  const chosen = [...new Set([...required, ...spread])]
    .filter((run) => run !== undefined)
    .slice(0, Math.max(RUNS_BEFORE_A_PASS, required.size));
  const repeated = await launcher.repeatInNewProcesses(chosen);
  return chosen.every((run, index) => statementKey.agree(run, repeated[index] as Run));
}

/**
 * Has new processes repeat the failure that is shown, and one for each other topic that fails. If they all agree with
 * the host, it gives the new run on the case that is shown.
 */
export async function confirmFailure(
  { runs, marks, statementKey }: Findings,
  shown: FailedRun,
): Promise<Run | undefined> {
  const byTopic = new Map([[shown.checkpoint?.topic, shown.run]]);
  for (const { checkpoint, run } of failedRuns(marks)) {
    // A time-out counts only if a new process has had it.
    if (run.fault !== "time-out" && !byTopic.has(checkpoint?.topic)) byTopic.set(checkpoint?.topic, run);
  }
  const chosen = [...byTopic.values()];
  const repeated = await runs.launcher.repeatInNewProcesses(chosen);
  return chosen.every((run, index) => statementKey.agree(run, repeated[index] as Run)) ? repeated[0] : undefined;
}
