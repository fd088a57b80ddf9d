import { type InputError, printable } from "@games/core-text";
import type { Report } from "../core/report";
import type { Entry } from "../languages/builder";
import { isTool } from "../languages/source-file";
import type { Setup } from "../setup/set-up";
import { type Entries, importedBy } from "./sources/entries";

/** How far the check of one entry got. With neither a setup nor an error, it was not tried. */
export interface Attempt {
  readonly entry: Entry;
  readonly group: keyof Entries;
  setup?: Setup;
  /** Why it could not be tried: a tool or a library is missing. */
  error?: InputError;
  report?: Report;
}

/** A file that could be the program, and is not the one reported. */
export interface OtherProgram {
  readonly name: string;
  readonly sentence: string;
  /** `unjudged` if it may be better than the program that is reported, and `silent` if it gave no answer. */
  readonly doubt?: "unjudged" | "silent" | undefined;
}

/**
 * The attempt to report. If no case reached any program, it has no report yet.
 *
 * @throws InputError if a missing tool or library has left nothing that runs.
 */
export function bestAttempt(attempts: readonly Attempt[]): Attempt {
  const eligible = attempts.filter(({ group, report }) => group !== "unlikely" || report?.passed);
  const error = eligible.find((attempt) => attempt.error)?.error;
  if (error !== undefined && !eligible.some(({ report }) => report && !failsToCompile(report))) throw error;
  return eligible.reduce((best, attempt) => (isBetter(attempt.report, best.report) ? attempt : best));
}

function isBetter(report: Report | undefined, other: Report | undefined): boolean {
  if (report === undefined || other === undefined) return report !== undefined;
  return (
    (Number(report.answered) - Number(other.answered) || report.score - other.score || report.cases - other.cases) > 0
  );
}

function failsToCompile(report: Report | undefined): boolean {
  return report?.failure?.verdict === "compile-error";
}

/** Says which entry is reported, and how it gets its case. */
export function describeChoice({ entry, setup, report }: Attempt): string {
  const hasWay = setup !== undefined && setup.evidence !== "none" && !failsToCompile(report);
  return `The program is ${printable(entry.label)}.${hasWay ? ` ${setup.runner.inputHint}` : ""}`;
}

/** All the other programs. A module, a tool's settings or a test of the program is one only if it answers. */
export function otherPrograms(
  attempts: readonly Attempt[],
  best: Attempt,
  otherWork: readonly string[],
): OtherProgram[] {
  const isProgram = ({ entry, group, setup, report }: Attempt): boolean =>
    group === "likely" ||
    report?.answered === true ||
    (group === "unlikely" && setup !== undefined && !isTool(entry.name) && !importedBy(entry)(best.entry));
  const other = (name: string, label: string, outcome: string, doubt?: OtherProgram["doubt"]): OtherProgram => ({
    name,
    sentence: `${printable(label)} could be the program too, but ${outcome}.`,
    doubt,
  });
  return [
    ...attempts
      .filter((attempt) => attempt !== best && isProgram(attempt))
      .map((attempt) => other(attempt.entry.name, attempt.entry.label, ...outcomeOf(attempt, best))),
    ...otherWork.map((name) => other(name, name, "a check cannot run that kind of file", "unjudged")),
  ];
}

function outcomeOf({ group, setup, error, report }: Attempt, best: Attempt): [string, OtherProgram["doubt"]?] {
  if (error !== undefined) return [`could not be tried: ${error.message}`, "unjudged"];
  if (report === undefined && setup?.evidence !== "none") return ["was not checked", "unjudged"];
  if (report?.answered !== true) {
    // Most files with a test's name are tests, and those give no answer.
    return [
      failsToCompile(report) ? "does not compile" : "gave no answer",
      group === "unlikely" ? undefined : "silent",
    ];
  }
  if (report.score <= (best.report?.score ?? 0)) return ["did no better"];
  return ["looks like a test or a build's output. It did better, so check it by itself", "unjudged"];
}
