import { dirname } from "node:path";
import { type InputError, isInputError } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import { check, type Report } from "@games/judge";
import { VERDICTS } from "@games/judge/core";
import { isSystemError, systemReason } from "../../io/errors";
import type { SharedCheckOptions } from "../check/options";
import type { Submission } from "./submissions";

/** A submission with its report. If it could not be run, the report has no case, and `error` says why. */
export interface Grade extends Submission {
  readonly report: Report;
  readonly error?: Pick<InputError, "message"> & Partial<Pick<InputError, "code" | "hint">>;
}

export interface GradeOptions extends SharedCheckOptions {
  readonly inputFile: string | undefined;
  readonly signal: AbortSignal;
  onProgress(): void;
}

export async function gradeSubmission(kata: Kata, submission: Submission, options: GradeOptions): Promise<Grade> {
  // An error then names the submission, and not the teacher's folder.
  const program = {
    source: submission.name,
    cwd: dirname(submission.path),
    standalone: true,
    inputFile: options.inputFile,
  };
  try {
    return { ...submission, report: await check(kata, program, options) };
  } catch (error) {
    // A bad option is the teacher's to fix, and would give every student a 0.
    if (isInputError(error) && error.code !== "bad-option") return { ...submission, report: notRun(kata), error };
    if (isSystemError(error)) return { ...submission, report: notRun(kata), error: { message: systemReason(error) } };
    throw error;
  }
}

function notRun({ checkpoints = [], topics, readings: [reading = ""] }: Kata): Report {
  return {
    passed: false,
    score: 0,
    cases: 0,
    checkpoints: checkpoints.map(({ id, topic, title }) => {
      return { id, topic, title, topicTitle: topics?.[topic]?.title ?? topic, status: "blocked" };
    }),
    reading,
    departures: [],
    slowest: 0,
    wentSerial: false,
  };
}

export function checkpointsPassed({ report }: Grade): number {
  return report.checkpoints.filter(({ status }) => status === "passed").length;
}

/** The topic at fault or, where the evidence does not single one out, that of the first failed checkpoint. */
export function failedTopic({ report }: Grade): string {
  return report.failure?.topic ?? report.checkpoints.find(({ status }) => status === "failed")?.topic ?? "";
}

/** What the teacher must install so that these submissions can be run. */
export function missingTools(grades: readonly Grade[]): Set<string> {
  return new Set(grades.flatMap(({ error }) => (error?.code === "missing-tool" ? (error.hint ?? []) : [])));
}

/** For the errors whose message is too long for a row. The student's report has all of it. */
const SHORT_REASONS: Readonly<Record<string, string>> = {
  "unknown-language": "not in a supported language",
  "no-source": "no source file to run",
  "no-entry-point": "several files could be the program",
};

/** A few words: how it fails, or why it was not run. */
export function outcome({ report: { failure }, error }: Grade): string {
  if (error !== undefined) return `Not run: ${SHORT_REASONS[error.code ?? ""] ?? error.message}`;
  return failure === undefined ? "Passed" : VERDICTS[failure.verdict];
}
