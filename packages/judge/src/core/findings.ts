import type { AnswerKey } from "./answer-key";
import type { CaseRuns } from "./case-runs";
import { type Evidence, failedRuns, isSwampedByPrints, type Mark, markCheckpoints } from "./checkpoints";
import { bestReadings } from "./readings";
import type { Diagnosis, FailedRun, Run } from "./run";
import type { Outcome } from "./runner";
import type { Standard } from "./standard";

/** What the runs so far show. */
export interface Findings extends Evidence {
  /** The answers under the default reading. A report's "Expected" is always one of these. */
  readonly statementKey: AnswerKey;
  /** `key`, and then the keys of the other readings that fit as well. */
  readonly bestKeys: readonly AnswerKey[];
  readonly marks: readonly Mark[];
  /** Whether the program gave the same output for every input, although the answers differ. */
  readonly isConstant: boolean;
  /** Whether it is constant, or its runner knows a cause. Its answers then say nothing about any rule. */
  readonly ignoresInput: boolean;
}

/** Finds the reading that a program follows, and marks its runs by it. It runs nothing. */
export function assess(standard: Standard, runs: CaseRuns, diagnoses: readonly Diagnosis[]): Findings {
  const { kata, checkpoints } = standard;
  const answered = runs.all.filter(({ fault }) => fault === undefined);
  const allowed = diagnoses.flatMap(({ mistakes }) => mistakes.slice(0, 1));
  const keys = standard.keysFor(answered).map((key) => key.withMistakes(allowed));
  const bestKeys = bestReadings(keys, checkpoints, answered);
  const key = bestKeys[0] as AnswerKey;
  const statementKey = (keys[0] as AnswerKey).withMistakes([]);
  const evidence = { runs, rightKey: key.withMistakes([]), key, diagnoses };
  const isConstant =
    !kata.asOnlineJudge &&
    printsTheSame(runs.all) &&
    new Set(answered.map(({ input }) => statementKey.answer(input))).size > 1;
  const ignoresInput = isConstant || (runs.launcher.runner.notes ?? []).some(({ kind }) => kind === "cause");
  return {
    ...evidence,
    statementKey,
    bestKeys,
    marks: markCheckpoints(checkpoints, evidence),
    isConstant,
    ignoresInput,
  };
}

/** Whether the answers are all the same, or the whole outputs are. */
function printsTheSame(runs: readonly Run[]): boolean {
  if (runs.some((run) => run.returnedNothing && !run.habit)) return false;
  const whole = runs.map((run) => (run.returnedNothing ? run : (run.habit?.outcome ?? run)));
  return [runs, whole].some((outcomes: readonly Outcome[]) =>
    outcomes.every(
      ({ fault, stdout }) => fault === undefined && stdout.trim() !== "" && stdout === outcomes[0]?.stdout,
    ),
  );
}

/** The wrong answer, crash or hang to report: that of the first failed checkpoint, or else the first that there is. */
export function firstWrongRun({ runs, key, marks }: Findings): FailedRun | undefined {
  const failed = failedRuns(marks.filter(({ isHabit }) => !isHabit));
  const run = runs.all.find((each) => key.isWrong(each) && !isSwampedByPrints(each, runs));
  return (
    failed.find(({ checkpoint }) => checkpoint?.habit === "state") ??
    failed.find((each) => each.mistakes || key.isWrong(each.run, each.checkpoint?.part)) ??
    (run && { run })
  );
}

/** The failure to report. A missing part of the answer, or a printing habit, is reported only if nothing is wrong. */
export function firstFailure(findings: Findings): FailedRun | undefined {
  const { runs, key, marks } = findings;
  const run = runs.all.find((each) => each.habit) ?? runs.all.find((each) => !key.passes(each));
  return firstWrongRun(findings) ?? failedRuns(marks)[0] ?? (run && { run });
}
