import { isInputError, printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import { type CheckOptions, check, type Report, type Source } from "@games/judge";
import type { Submission } from "../download/download";
import { whileUnpacked } from "../download/unpack";
import type { ClassSheet } from "../gradebook/class-sheet";
import { isStarter } from "../handout/starters";
import type { Grade } from "./grade";
import { problemInError, problemInReport } from "./problem";

export interface MarkOptions {
  /** Give 0 for a program that never answers, and for an untouched starter. */
  readonly zero?: boolean | undefined;
  readonly sheet?: ClassSheet | undefined;
}

export interface GradeOptions extends MarkOptions, CheckOptions, Pick<Source, "inputFile" | "sandbox"> {
  readonly signal: AbortSignal;
}

const BAR_WIDTH = 20;

/** Grades one at a time, so that a student's program cannot make another's time out. No submission makes it throw. */
export async function* gradeClass(
  kata: Kata,
  submissions: readonly Submission[],
  options: GradeOptions,
): AsyncIterable<Grade> {
  for (const [done, submission] of submissions.entries()) {
    const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / submissions.length)).padEnd(BAR_WIDTH, "-");
    const progress = `[${bar}] ${done} of ${submissions.length} graded; now ${printable(submission.name)}`;
    const onProgress = (): void => options.onProgress?.(progress);
    onProgress();
    yield await gradeSubmission(kata, submission, { ...options, onProgress });
  }
}

async function gradeSubmission(kata: Kata, submission: Submission, options: GradeOptions): Promise<Grade> {
  const { inputFile, sandbox, signal } = options;
  try {
    // A mark rests on no shortcut: each run of a whole program is a new process, and has the full time-out.
    const report = await whileUnpacked(submission, signal, (files) =>
      check(kata, { ...files, inputFile, sandbox, isStarter }, { ...options, hosts: false, fullTimeouts: true }),
    );
    return gradeOf(submission, report, options);
  } catch (error) {
    signal.throwIfAborted();
    if (isInputError(error) && ["bad-option", "bad-kata"].includes(error.code)) throw error;
    return { submission, problem: problemInError(error, submission) };
  }
}

/** A report's score is a mark only if we know whose work it is, and the report is evidence for it. */
export function gradeOf(submission: Submission, report: Report, { zero, sheet }: MarkOptions): Grade {
  const problem = problemInReport(report);
  const match = sheet?.matchOf(submission);
  const doubt = match?.rows.length === 0 ? (match.doubt ?? "the sheet has no row for it") : submission.doubt;
  if (doubt !== undefined) {
    const reason = `${doubt}; ${problem?.reason ?? `${report.program} scores ${report.score}`}`;
    return { submission, report, problem: { kind: "owner", reason } };
  }
  if (problem === undefined) return { submission, report, score: report.score };
  const hasEmptyCell = sheet?.hasEmptyCell(submission) ?? true;
  return {
    submission,
    report,
    problem,
    score: zero && problem.kind === "nothing-to-mark" && hasEmptyCell ? 0 : undefined,
  };
}
