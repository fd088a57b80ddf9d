import { tmpdir } from "node:os";
import { getSystemErrorMap } from "node:util";
import { clip, isInputError, printable } from "@games/core-text";
import { type Failure, isMachineFault, type Report } from "@games/judge";
import type { Submission } from "../download/download";
import { listed } from "./lists";
import { missingEvidence } from "./score";

/** Why a submission has earned no mark. */
export interface Problem {
  /**
   * - `owner`: we do not know whose work it is. The reason may name other students.
   * - `nothing-to-mark`: all of it was run, and it never answers or is the starter. `--zero` gives it 0.
   * - `work`: some of it could not be judged.
   * - `fault`: the teacher's machine or the check failed, so grading again can give a mark once that is fixed.
   */
  readonly kind: "owner" | "nothing-to-mark" | "work" | "fault";
  /** One line. */
  readonly reason: string;
  readonly hint?: string | undefined;
  /** The error, if it is of no kind that we know. */
  readonly unexpected?: unknown;
}

const LONGEST_ERROR = 200;
/** A line that states an error. Lines of source code, which tools quote too, are indented or have a bracket before any colon. */
const ERROR_LINE = /^(?!\s).*(error|exception)[^(:\n]*(:|$).*|^.*undefined reference.*/im;

const WITHOUT_ANSWER: Readonly<Record<Failure["verdict"], string>> = {
  "compile-error": "does not compile",
  crash: "crashes before it answers",
  "time-out": "runs out of time before it answers",
  "output-limit": "prints too much, and never answers",
  "wrong-answer": "never answers",
  flaky: "is right on no case, and prints different things for the same one",
};

export function problemInReport(report: Report): Problem | undefined {
  const { program, score, failure, otherPrograms = [], rivals = [] } = report;
  const missing = missingEvidence(report);
  if (missing === undefined) return undefined;
  const state = {
    starter: () => "is the untouched starter",
    "no-answer": () => whyNoAnswer(failure as Failure),
    "other-work": () => `scores ${score}`,
  }[missing]();
  const others = otherPrograms.map((name) => {
    const rival = rivals.find((each) => each.program === name);
    return rival === undefined ? name : `${name} (${rival.outcome})`;
  });
  const reason = `${program} ${state}${others.length > 0 ? `; also handed in ${others.join(", ")}` : ""}`;
  if (rivals.some(({ kind }) => kind === "machine-fault")) return { kind: "fault", reason };
  const isAllRun = rivals.every(({ kind }) => kind === "silent");
  return { kind: missing !== "other-work" && isAllRun ? "nothing-to-mark" : "work", reason };
}

function whyNoAnswer(failure: Failure): string {
  const cause = ERROR_LINE.exec(failure.stderr)?.[0] ?? otherCause(failure);
  return `${WITHOUT_ANSWER[failure.verdict]}${cause ? `: ${clip(cause.trim(), LONGEST_ERROR)}` : ""}`;
}

function otherCause({ verdict, stderr, actual, hints }: Failure): string | undefined {
  const firstLine = (text: string): string => text.trim().split("\n")[0] as string;
  if (verdict === "wrong-answer")
    return actual.trim() === "" ? "it prints nothing" : `it prints "${firstLine(actual)}"`;
  return verdict === "compile-error" || verdict === "crash" ? firstLine(stderr) || hints[0] : undefined;
}

/** The judge's own messages for these errors mention a path and options that the student never gave. */
const NO_SOURCE_ERRORS = ["unknown-language", "no-source"];

/** The system's errors for a student's file name that is too long, or that a file and a folder both have. */
const NAME_ERRORS = ["ENAMETOOLONG", "EEXIST", "EISDIR", "ENOTDIR"];

/** What an error in unpacking or checking a submission means for it. */
export function problemInError(error: unknown, { items }: Submission): Problem {
  if (isInputError(error)) {
    if (!NO_SOURCE_ERRORS.includes(error.code)) {
      return { kind: isMachineFault(error) ? "fault" : "work", reason: error.message, hint: error.hint };
    }
    const names = items.map(({ path }) => path.join("/"));
    const found = names.length > 0 ? ` in ${listed(names)}` : "";
    return { kind: "work", reason: `no source file of a supported language was found${found}` };
  }
  const { syscall, code = "", errno = 0, path } = Object(error) as Partial<NodeJS.ErrnoException>;
  if (syscall === undefined) {
    return { kind: "fault", reason: `the check itself failed: ${printable(String(error))}`, unexpected: error };
  }
  const words = getSystemErrorMap().get(errno)?.[1] ?? code;
  if (NAME_ERRORS.includes(code)) return { kind: "work", reason: `its files cannot be unpacked: ${words}` };
  const isTemporary = syscall === "mkdtemp" || ["ENOSPC", "EDQUOT"].includes(code);
  return {
    kind: "fault",
    reason: `${printable(isTemporary ? `the temporary folder ${tmpdir()}` : (path ?? syscall))}: ${words}`,
  };
}
