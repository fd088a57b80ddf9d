import type { Mistake } from "@games/core-text/check";
import { failedRuns, isUnexplained } from "./checkpoints";
import type { Findings } from "./findings";
import { confirmMistakes } from "./mistakes";
import type { Diagnosis, FailedRun, Run } from "./run";

const STATE_KEPT =
  "The function keeps something from one call to the next, such as a global variable. It is called many times, so " +
  "each call must start afresh: declare the score and the position inside it.";

/** Finds the known mistake behind one of the failures that are not yet explained. */
export async function diagnose(findings: Findings, refuted: readonly Mistake[]): Promise<Diagnosis | undefined> {
  const { marks, key } = findings;
  // A run that ends normally but has no answer is wrong whatever the earlier failure is, so it need not wait for that.
  const unanswered = marks.flatMap(({ status, run, checkpoint }) =>
    status === "blocked" && run && !run.fault && key.difference(run)?.kind === "unreadable"
      ? [{ run, checkpoint }]
      : [],
  );
  for (const failed of [...failedRuns(marks.filter(isUnexplained)), ...unanswered]) {
    if (failed.run.notes?.some(({ kind }) => kind === "cause")) continue;
    for (const evidence of underEachReading(findings)) {
      const mistakes = await confirmMistakes(evidence, failed, refuted);
      if (mistakes.length > 0) return { ...blame(evidence, failed, mistakes), mistakes };
    }
  }
  return undefined;
}

/** A mistake that is not yet known can make another reading fit by chance, so the default one is tried too. */
function underEachReading(findings: Findings): Findings[] {
  const { key, statementKey } = findings;
  if (key.reading === statementKey.reading) return [findings];
  return [findings, { ...findings, rightKey: statementKey, key: statementKey.withMistakes(key.mistakes) }];
}

/** The checkpoint that fails for a mistake: the one that it names, or else the first of its topic that shows it. */
function blame({ key, rightKey, runs, marks }: Findings, failed: FailedRun, mistakes: readonly Mistake[]): FailedRun {
  const mistake = mistakes[0] as Mistake;
  const checkpoints = marks.map(({ checkpoint }) => checkpoint);
  const named = checkpoints.find(({ id }) => id === mistake.checkpoint);
  if (named !== undefined) return { checkpoint: named, run: failed.run };

  const wrongKey = key.allowing(mistake);
  const shows = ({ input }: Run, part: string | undefined): boolean =>
    mistake.variant === undefined
      ? mistake.avoid?.(input) !== undefined
      : wrongKey.differsFrom(key, input, part) || wrongKey.isUnpredictable(input);
  const wrong = checkpoints
    .filter(({ habit, topic }) => !habit && mistakes.some((each) => each.topic === topic))
    .flatMap((checkpoint) => runs.of(key.avoiding(checkpoint.cases)).map((run) => ({ checkpoint, run })))
    .filter(({ run }) => !key.passes(run));
  const showing = wrong.filter(({ run, checkpoint }) => shows(run, checkpoint.part));
  return (
    showing.find(({ run, checkpoint }) => !rightKey.passes(run, checkpoint.part)) ??
    showing[0] ??
    wrong.find(({ run }) => shows(run, mistake.part)) ??
    failed
  );
}

/** Calls a function twice in one load, to see whether the first call changes what the second one gives. */
export async function diagnoseState({ key, runs, marks }: Findings): Promise<Diagnosis | undefined> {
  const { launcher } = runs;
  const checkpoint = marks.find((mark) => mark.checkpoint.habit === "state")?.checkpoint;
  const fresh = runs.get(checkpoint?.cases.at(-1) ?? "");
  if (!checkpoint || !fresh || fresh.fault || !launcher.runner.callInOneLoad) return undefined;
  for (const earlierCall of checkpoint.cases.toReversed()) {
    if (runs.get(earlierCall)?.fault !== undefined) continue;
    for await (const run of launcher.runAll([fresh.input].values(), earlierCall)) {
      if (key.agree(fresh, run)) continue;
      return { mistakes: [{ id: "state-kept", topic: checkpoint.topic, hint: STATE_KEPT }], checkpoint, run };
    }
  }
  return undefined;
}
