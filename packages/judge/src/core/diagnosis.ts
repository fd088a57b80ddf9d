import type { Checkpoint, Mistake } from "@games/core-text/check";
import { confirmMistakes, type FailedRun, type RunContext } from "./mistakes";
import type { Run } from "./run";

/** A known mistake that a program makes. There are several only if no case tells them apart. */
export interface Diagnosis {
  readonly mistakes: readonly Mistake[];
  /** The one checkpoint that fails for it, and a run that shows it. */
  readonly checkpoint: Checkpoint | undefined;
  readonly run: Run;
}

const STATE_KEPT =
  "The function keeps something from one call to the next, such as a global variable. It is called many times, so " +
  "each call must start afresh: declare the score and the position inside it.";

/** Finds the known mistake behind a failed run. It is charged to the first checkpoint of its own topic that shows it. */
export async function diagnose(
  context: RunContext,
  failed: FailedRun,
  checkpoints: readonly Checkpoint[],
): Promise<Diagnosis | undefined> {
  const mistakes = await confirmMistakes(context, failed);
  const [mistake] = mistakes;
  if (mistake === undefined) return undefined;
  const named = checkpoints.find(({ id }) => id === mistake.checkpoint);
  if (named !== undefined) return { mistakes, checkpoint: named, run: failed.run };

  const { key, runs } = context;
  const right = key.mistakes.reduce((each, earlier) => each.without(earlier), key);
  const wrongKey = key.allowing(mistake);
  const isSetOff = ({ run, checkpoint }: FailedRun): boolean =>
    mistake.variant === undefined
      ? mistake.avoid?.(run.input) !== undefined
      : wrongKey.differsFrom(key, run.input, checkpoint?.part) || wrongKey.predict(run.input) === undefined;
  const showing = checkpoints
    .filter(({ habit, topic }) => !habit && mistakes.some((each) => each.topic === topic))
    .flatMap((checkpoint) => runs.of(key.avoiding(checkpoint.cases)).map((run) => ({ checkpoint, run })))
    .filter((each) => isSetOff(each) && !key.passes(each.run));
  const { checkpoint, run } =
    showing.find((each) => !right.passes(each.run, each.checkpoint.part)) ?? showing[0] ?? failed;
  return { mistakes, checkpoint, run };
}

/** Calls a function twice in one load, to see whether the first call changes what the second one gives. */
export async function diagnoseState(
  { key, runs, launcher }: RunContext,
  checkpoints: readonly Checkpoint[],
): Promise<Diagnosis | undefined> {
  const checkpoint = checkpoints.find(({ habit }) => habit === "state");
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
