import { isRecord } from "@games/core-text";
import type { Comparison } from "./default-validator";

export const SAMPLES = "sample";

/** One `.in` file, with all that belongs to it. Its texts have LF line ends, and a final one unless they are empty. */
export interface PackageCase {
  /** Its path under `data`, with no extension: `secret/deuce/1`. */
  readonly name: string;
  readonly input: string;
  readonly answer: string;
  readonly hint?: string | undefined;
  readonly comparison: Comparison;
}

/** The limits that a package sets. */
export interface PackageLimits {
  readonly seconds?: number | undefined;
  /** In MiB, as `output` is. */
  readonly memory?: number | undefined;
  readonly output?: number | undefined;
}

/** All that a check needs of a folder in Kattis' layout. A handout stores this as JSON, so its fields must not change. */
export interface ProblemPackage {
  readonly title: string;
  /** Whether it has a scoring scheme of its own. */
  readonly isScoring?: boolean | undefined;
  readonly limits: PackageLimits;
  /** The samples, and then the secret cases. */
  readonly cases: readonly PackageCase[];
}

export function isProblemPackage(stored: unknown): stored is ProblemPackage {
  const isCase = (each: unknown): boolean =>
    isRecord(each) &&
    isRecord(each.comparison) &&
    [each.name, each.input, each.answer, each.hint ?? ""].every((text) => typeof text === "string");
  if (!isRecord(stored) || typeof stored.title !== "string" || !isRecord(stored.limits)) return false;
  return Array.isArray(stored.cases) && stored.cases.length > 0 && stored.cases.every(isCase);
}

/** What a student may see of a package. The samples are numbered, as a handout's examples are. */
export function samplesOf({ title, limits, cases }: ProblemPackage): ProblemPackage {
  const samples = cases.filter(({ name }) => name.startsWith(`${SAMPLES}/`));
  return { title, limits, cases: samples.map((each, index) => ({ ...each, name: `${SAMPLES}/${index + 1}` })) };
}

/** A text as a case holds it, however it was saved. */
export function caseText(saved: string): string {
  const text = saved.includes("\r") ? saved.replace(/\r\n?/g, "\n") : saved;
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
