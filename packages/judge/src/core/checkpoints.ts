import type { Checkpoint, Mistake } from "@games/core-text/check";
import type { AnswerKey } from "./answer-key";
import type { CaseRuns } from "./case-runs";
import { type Diagnosis, type FailedRun, isTiny, type Run } from "./run";
import { wasStopped } from "./runner";

/** How a program did on one checkpoint. */
export interface Mark {
  readonly checkpoint: Checkpoint;
  readonly status: "passed" | "failed" | "blocked";
  /** Unless it passed: the run that shows why, if there is one. */
  readonly run?: Run | undefined;
  /** If it failed: the known mistakes behind that. */
  readonly mistakes?: readonly Mistake[] | undefined;
  /** If it failed: whether that is for the habit of its `run`, and not for the answer. */
  readonly isHabit?: boolean | undefined;
  /** If it is blocked: the failed checkpoint that it waits for. */
  readonly waitsFor?: Checkpoint | undefined;
}

/** What is known about a program. */
export interface Evidence {
  readonly runs: CaseRuns;
  /** The statement's answers, under the program's reading. */
  readonly rightKey: AnswerKey;
  /** The same, but allowing for the diagnosed mistakes. */
  readonly key: AnswerKey;
  readonly diagnoses: readonly Diagnosis[];
}

/** Marks each checkpoint by its cases. If they fail, but an earlier failure explains that, it is blocked and not failed. */
export function markCheckpoints(checkpoints: readonly Checkpoint[], evidence: Evidence): Mark[] {
  const marks: Mark[] = [];
  for (const checkpoint of checkpoints) marks.push(mark(checkpoint, marks, evidence));
  return marks;
}

function mark(checkpoint: Checkpoint, earlier: readonly Mark[], evidence: Evidence): Mark {
  const { runs, key, diagnoses } = evidence;
  const own = diagnoses.filter((diagnosis) => diagnosis.checkpoint === checkpoint);
  if (own[0]) return { checkpoint, status: "failed", run: own[0].run, mistakes: own.flatMap((each) => each.mistakes) };
  const byCases = markByCases(checkpoint, earlier, evidence);
  if (byCases.status === "failed" || checkpoint.habit === undefined) return byCases;

  const withHabit = checkpoint.habit === "printing" && runs.all.find(({ habit }) => habit);
  if (withHabit) return { checkpoint, status: "failed", run: withHabit, mistakes: [], isHabit: true };
  const incomplete =
    checkpoint.habit === "incomplete" && runs.all.find((run) => key.isIncomplete(run, checkpoint.part));
  return incomplete ? { checkpoint, status: "failed", run: incomplete } : byCases;
}

function markByCases(checkpoint: Checkpoint, earlier: readonly Mark[], evidence: Evidence): Mark {
  const { runs, key } = evidence;
  const { cases, fallbacks = [], part } = checkpoint;
  const passes = (run: Run | undefined): boolean => run !== undefined && key.passes(run, part);
  const made = key.avoiding(cases).map((input) => runs.get(input));
  if (made.every(passes) || key.avoiding(fallbacks).some((input) => passes(runs.get(input)))) {
    return { checkpoint, status: "passed" };
  }
  // A case that avoids a mistake can turn into a fallback. That needs other rules, so it cannot show that this one is broken.
  const own = made.filter((each): each is Run => each !== undefined && !fallbacks.includes(each.input));
  const run = own.find((each) => key.isWrong(each, part)) ?? own.find((each) => !passes(each));
  const waitsFor = earlierCause(checkpoint, run, earlier, evidence);
  const hasRead = runs.crashesOnMalformedCase.get(checkpoint);
  return { checkpoint, run, waitsFor, status: run && !waitsFor && !hasRead ? "failed" : "blocked" };
}

/** The failed checkpoint that may be why a run fails, so that the run says nothing about this checkpoint's rule. */
function earlierCause(
  checkpoint: Checkpoint,
  run: Run | undefined,
  earlier: readonly Mark[],
  { runs, key, diagnoses }: Evidence,
): Checkpoint | undefined {
  // A file that calls its own function has changed that function's state before our first call.
  const keptState = diagnoses.find((diagnosis) => diagnosis.checkpoint?.habit === "state");
  const cause = keptState ?? prerequisites(checkpoint, earlier).find(isUnexplained);
  if (cause !== undefined || run === undefined) return cause?.checkpoint;

  const failedFor = (habit: Checkpoint["habit"]): Checkpoint | undefined =>
    earlier.find((each) => each.checkpoint.habit === habit && each.status === "failed")?.checkpoint;
  if (key.isUnpredictable(run.input)) return diagnoses.at(-1)?.checkpoint;
  if (key.isIncomplete(run, checkpoint.part)) return failedFor("incomplete");
  return isSwampedByPrints(run, runs) ? failedFor("printing") : undefined;
}

/** Whether a run on a large case was stopped, in a program that prints extra output. That alone can pass the limits there. */
export function isSwampedByPrints(run: Run, runs: CaseRuns): boolean {
  return wasStopped(run) && !isTiny(run) && runs.all.some(({ habit }) => habit?.extra.length);
}

export function blocked({ checkpoint }: Mark, waitsFor?: Checkpoint): Mark {
  return { checkpoint, status: "blocked", waitsFor };
}

export function failedRuns(marks: readonly Mark[]): FailedRun[] {
  return marks.flatMap(({ status, run, ...rest }) => (status === "failed" && run ? [{ ...rest, run }] : []));
}

/** Whether a checkpoint fails, and no known mistake explains it. Only such a failure blocks the later checkpoints. */
export function isUnexplained({ status, mistakes }: Mark): boolean {
  return status === "failed" && mistakes === undefined;
}

/**
 * All that a checkpoint depends on, directly or through others. If one of those has fallbacks and has passed, it may not
 * have needed its own prerequisites, so they are left out.
 */
export function prerequisites({ dependsOn }: Checkpoint, marks: readonly Mark[]): Mark[] {
  if (!dependsOn?.length) return [];
  const ids = new Set(dependsOn);
  // A checkpoint depends only on earlier ones, so one pass from the end finds them all.
  for (const { checkpoint, status } of marks.toReversed()) {
    if (!ids.has(checkpoint.id) || (checkpoint.fallbacks && status === "passed")) continue;
    for (const id of checkpoint.dependsOn ?? []) ids.add(id);
  }
  return marks.filter(({ checkpoint }) => ids.has(checkpoint.id));
}
