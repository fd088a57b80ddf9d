import type { Checkpoint, Kata, Mistake } from "@games/core-text/check";
import { AnswerKey } from "./answer-key";
import type { CaseRuns } from "./case-runs";
import { type Mark, markCheckpoints } from "./checkpoints";
import type { Diagnosis } from "./diagnosis";
import { withEarnedTicks } from "./earned";
import { bestReadings } from "./readings";
import type { Run } from "./run";
import type { Outcome } from "./runner";

/** What a program is judged by. */
export interface Standard {
  readonly kata: Kata;
  /** Empty if the check was given its cases. */
  readonly checkpoints: readonly Checkpoint[];
  readonly ignoreTrailingSpace: boolean | undefined;
}

/** What a set of runs shows. */
export interface Findings {
  readonly runs: readonly Run[];
  /** The statement's own answers. A report's "Expected" is always one of these. */
  readonly statement: AnswerKey;
  /** What the program is marked against: the reading that fits it best, allowing for its known mistakes. */
  readonly key: AnswerKey;
  /** That key, and then those of the other readings that fit as well. */
  readonly bestKeys: readonly AnswerKey[];
  readonly diagnoses: readonly Diagnosis[];
  readonly marks: readonly Mark[];
  /** Whether it gave the same output for every input, although the answers differ. */
  readonly isConstant: boolean;
  /** Blocks those of the marks whose ticks are not earned. That takes a while, so it is left until the end. */
  earn(marks: readonly Mark[]): Mark[];
}

/** Finds the reading that a program follows, and marks its runs by it. It runs nothing. */
export function assess(
  { kata, checkpoints, ignoreTrailingSpace }: Standard,
  store: CaseRuns,
  diagnoses: readonly Diagnosis[],
): Findings {
  const runs = store.all;
  const answered = runs.filter(({ fault }) => fault === undefined);
  const adapted = kata.adapt?.(answered.map(({ input, stdout }) => ({ input, output: stdout }))) ?? kata;
  const keyFor = (reading: string, mistakes: readonly Mistake[] = []): AnswerKey =>
    new AnswerKey(adapted, reading, ignoreTrailingSpace, mistakes);

  const allowed = diagnoses.flatMap(({ mistakes }) => mistakes.slice(0, 1));
  const keys = kata.readings.map((reading) => keyFor(reading, allowed));
  const bestKeys = bestReadings(keys, checkpoints, runs);
  const key = bestKeys[0] as AnswerKey;
  const statement = keyFor(kata.readings[0] as string);
  const evidence = { runs: store, right: keyFor(key.reading), key, diagnoses };
  const marks = markCheckpoints(checkpoints, evidence);
  const earn = (final: readonly Mark[]): Mark[] => withEarnedTicks(final, evidence);
  return { runs, statement, key, bestKeys, diagnoses, marks, isConstant: isConstant(runs, statement), earn };
}

function isConstant(runs: readonly Run[], key: AnswerKey): boolean {
  const areAllAlike = (outcomes: readonly Outcome[]): boolean =>
    outcomes.every(
      ({ fault, stdout }) => fault === undefined && stdout.trim() !== "" && stdout === outcomes[0]?.stdout,
    );
  const printed = runs.map((run) => (run.returnedNothing ? run : (run.habit?.outcome ?? run)));
  if (runs.some((run) => run.returnedNothing && !run.habit) || !(areAllAlike(runs) || areAllAlike(printed)))
    return false;
  return new Set(runs.map(({ input }) => key.predict(input))).size > 1;
}

/** A wrong run, with the checkpoint that fails for it and the known mistakes behind it, where there are any. */
export type FirstFailure = Partial<Pick<Mark, "checkpoint" | "mistakes">> & { readonly run: Run };

/** The wrong answer, crash or hang to report: that of the first failed checkpoint, or else the first that there is. */
export function firstWrongRun({ runs, key }: Findings, marks: readonly Mark[]): FirstFailure | undefined {
  const failed = failedRuns(marks).filter(({ checkpoint }) => checkpoint?.habit !== "printing");
  const run = runs.find((each) => key.isWrong(each));
  return (
    failed.find(({ checkpoint }) => checkpoint?.habit === "state") ??
    failed.find((each) => each.mistakes || key.isWrong(each.run, each.checkpoint?.part)) ??
    (run && { run })
  );
}

/** The failure to report. A missing part of the answer, or a printing habit, is reported only if nothing is wrong. */
export function firstFailure(findings: Findings, marks: readonly Mark[]): FirstFailure | undefined {
  const run = findings.runs.find((each) => each.habit || !findings.key.passes(each));
  return firstWrongRun(findings, marks) ?? failedRuns(marks)[0] ?? (run && { run });
}

export function failedRuns(marks: readonly Mark[]): FirstFailure[] {
  return marks.flatMap(({ status, run, ...rest }) => (status === "failed" && run ? [{ ...rest, run }] : []));
}
