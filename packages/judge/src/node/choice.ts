import { type InputError, printable } from "@games/core-text";
import type { Report, Rival } from "../core/report";
import type { Entry } from "../languages/builder";
import { isTool } from "../languages/source-file";
import type { Setup } from "../setup/set-up";
import { isMachineFault } from "./machine-fault";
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
export interface OtherProgram extends Pick<Entry, "name" | "label">, Outcome {}

/** It has a `kind` only if it is a rival. */
interface Outcome extends Pick<Rival, "outcome"> {
  readonly kind?: Rival["kind"] | undefined;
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
  return [
    ...attempts
      .filter((attempt) => attempt !== best && isProgram(attempt))
      .map((attempt) => ({ ...attempt.entry, ...outcomeOf(attempt, best) })),
    ...otherWork.map((name): OtherProgram => ({ name, label: name, outcome: "cannot be run", kind: "unjudged" })),
  ];
}

function outcomeOf({ group, setup, error, report }: Attempt, best: Attempt): Outcome {
  if (error !== undefined) {
    return {
      outcome: `could not be tried: ${error.message}`,
      kind: isMachineFault(error) ? "machine-fault" : "unjudged",
    };
  }
  if (report === undefined && setup?.evidence !== "none") return { outcome: "was not checked", kind: "unjudged" };
  if (report?.answered !== true) {
    // Most files with a test's name are tests, and those give no answer.
    const kind = group === "unlikely" ? undefined : "silent";
    return { outcome: failsToCompile(report) ? "does not compile" : "gave no answer", kind };
  }
  if (report.score <= (best.report?.score ?? 0)) return { outcome: "did no better" };
  return { outcome: "looks like a test or a build's output, although it did better", kind: "unjudged" };
}

export function describeOther({ label, outcome }: OtherProgram): string {
  return `${printable(label)} could be the program too, but ${outcome}.`;
}
