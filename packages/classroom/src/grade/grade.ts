import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { isInputError, printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import { type CheckOptions, check, isMachineFault, type Report, type Source } from "@games/judge";
import type { Submission } from "../download/download";
import { unpack } from "../download/unpack";
import { isStarter } from "../handout/starters";

/** Why a submission was not run. */
export interface NotRun {
  readonly reason: string;
  /** Whether the teacher's machine is at fault, so that grading again can give a mark once that is fixed. */
  readonly isMachineFault: boolean;
  readonly hint?: string | undefined;
  /** The error, if it is of no kind that we know. */
  readonly unexpected?: unknown;
}

/** A submission with its report; or, if it was not run, with the reason and no mark. */
export type Grade = Submission &
  ({ readonly report: Report; readonly notRun?: undefined } | { readonly report?: undefined; readonly notRun: NotRun });

export interface GradeOptions extends CheckOptions, Pick<Source, "inputFile" | "sandbox"> {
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

/** Checks a submission in a temporary folder that holds nobody else's files. */
async function gradeSubmission(kata: Kata, submission: Submission, options: GradeOptions): Promise<Grade> {
  const { inputFile, sandbox, signal } = options;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "games-grade-"));
    const files = await unpack(submission, folder, signal);
    return { ...submission, report: await check(kata, { ...files, inputFile, sandbox, isStarter }, options) };
  } catch (error) {
    signal.throwIfAborted();
    if (isInputError(error) && ["bad-option", "bad-kata"].includes(error.code)) throw error;
    return { ...submission, notRun: explain(error) };
  } finally {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  }
}

/** The judge's own messages for these errors mention a path and options that the student never gave. */
const NO_SOURCE_ERRORS = ["unknown-language", "no-source"];

/** The system's errors for a student's file name that is too long, or that a file and a folder both have. */
const NAME_ERRORS = ["ENAMETOOLONG", "EEXIST", "EISDIR", "ENOTDIR"];

function explain(error: unknown): NotRun {
  if (isInputError(error)) {
    const isEmpty = NO_SOURCE_ERRORS.includes(error.code);
    const reason = isEmpty ? "no source file was found in a supported language" : error.message;
    return { reason, isMachineFault: isMachineFault(error), hint: error.hint };
  }
  const { syscall, code = "", errno = 0, path } = Object(error) as Partial<NodeJS.ErrnoException>;
  if (syscall === undefined) {
    return { reason: `the check itself failed: ${printable(String(error))}`, isMachineFault: false, unexpected: error };
  }
  const words = getSystemErrorMap().get(errno)?.[1] ?? code;
  if (NAME_ERRORS.includes(code)) return { reason: `its files cannot be unpacked: ${words}`, isMachineFault: false };
  const isTemporary = syscall === "mkdtemp" || ["ENOSPC", "EDQUOT"].includes(code);
  return {
    reason: `${printable(isTemporary ? `the temporary folder ${tmpdir()}` : (path ?? syscall))}: ${words}`,
    isMachineFault: true,
  };
}

/** What is wrong with the teacher's machine, and how to fix it: each sentence once. */
export function machineFaults(grades: readonly Grade[]): string[] {
  const faults = grades.flatMap(({ notRun }) => (notRun?.isMachineFault ? [notRun] : []));
  return [...new Set(faults.map(({ reason, hint }) => (hint === undefined ? reason : `${reason}\n${hint}`)))];
}
