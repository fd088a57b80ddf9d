import type { Kata } from "@games/core-text/check";
import type { Mark } from "./checkpoints";
import type { Findings } from "./findings";
import { detailOf } from "./notes";
import type { CheckpointResult, Failure, Report } from "./report";

/** The part of a score of 100 that the checkpoints share. */
export const CHECKPOINT_POINTS = 95;

/** The part of a report that follows from the findings. */
export function verdictOf(findings: Findings, failure?: Failure): Omit<Report, "cases" | "slowest" | "wentSerial"> {
  const {
    key: { kata, reading },
    marks,
    runs,
  } = findings;
  const [firstRun] = runs.all;
  const checkpoints = resultsOf(kata, marks, failure);
  return {
    title: kata.title,
    passed: failure === undefined,
    answered: failure === undefined || hasAnswered(findings, failure),
    score: failure === undefined ? 100 : partialScore(checkpoints),
    checkpoints,
    reading,
    departures: kata.readings.find(({ name }) => name === reading)?.departures ?? [],
    isByOtherReading: reading !== findings.statementKey.reading,
    outputNote: failure ? undefined : firstRun && kata.output?.describe?.(firstRun.stdout),
    ...(failure && { failure }),
  };
}

/** Whether a program is right on some case, or gives different answers on two. Text with no answer in it does not count. */
function hasAnswered({ rightKey, runs }: Findings, { verdict }: Failure): boolean {
  if (runs.all.some((run) => run.fault !== "compile-error" && rightKey.fits({ ...run, fault: undefined }))) return true;
  const [first, ...others] = runs.all.filter((run) => rightKey.hasAnswer(run));
  // A flaky program's outputs differ even on one case, as an error's text does if it names a temporary file.
  if (first === undefined || verdict === "flaky") return false;
  return others.some(({ stdout }) => !rightKey.agree(first, { ...first, stdout }));
}

/** The marks as a report lists them. Only the failure that the report shows gets a figure, such as "1 life short". */
function resultsOf(kata: Kata, marks: readonly Mark[], failure: Failure | undefined): CheckpointResult[] {
  const failed = new Set(marks.filter(({ status }) => status === "failed").map(({ checkpoint }) => checkpoint));
  return marks.map(({ checkpoint: { id, topic, title }, status, run, waitsFor, isHabit = false }) => {
    const result = { id, topic, title, topicTitle: kata.topics?.[topic]?.title ?? topic, status };
    if (failure === undefined) return { ...result, status: "passed" };
    if (status !== "failed" || run === undefined) {
      const cause = waitsFor && failed.has(waitsFor) ? waitsFor.id : undefined;
      return { ...result, waitsFor: cause, ...(cause === undefined && run?.wasCutOff && { wasCutOff: true }) };
    }
    const shown = id === failure.checkpoint ? failure : undefined;
    const errorLine = shown ? shown.errorLine : run.errorLine;
    return { ...result, detail: detailOf({ ...run, errorLine }, isHabit) ?? shown?.difference?.summary };
  });
}

/** The score of a program that fails. */
function partialScore(results: readonly CheckpointResult[]): number {
  const passed = results.filter(({ status }) => status === "passed").length;
  return Math.floor((CHECKPOINT_POINTS * passed) / Math.max(1, results.length));
}
