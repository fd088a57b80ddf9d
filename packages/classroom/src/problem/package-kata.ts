import { InputError, plural, printable } from "@games/core-text";
import type { Checkpoint, CompareOptions, Difference, Kata } from "@games/core-text/check";
import type { CheckOptions } from "@games/judge";
import { defineKata } from "@games/judge/core";
import { compareOutput } from "./default-validator";
import { caseText, type PackageCase, type ProblemPackage } from "./problem-package";

const MIB = 2 ** 20;
/** What the format calls the typical limit on output. */
const OUTPUT_MIB = 8;

/** A checkpoint's part is its way to compare, because cases with the same input can have different flags. */
function partOf({ comparison }: PackageCase): string {
  return JSON.stringify(comparison);
}

/** A case's topic is its folder: `deuce` for `secret/deuce/1`. */
function checkpointOf(each: PackageCase): Checkpoint {
  const folder = each.name.slice(0, each.name.lastIndexOf("/"));
  const topic = printable(folder.replace(/^secret\//, ""));
  return {
    id: each.name,
    topic,
    title: printable(each.name),
    cases: [each.input],
    hint: each.hint,
    part: partOf(each),
  };
}

/** A package as the judge sees it: each case is a checkpoint, and there is no other. */
export function packageKata({ title, cases }: ProblemPackage): Kata {
  const byInput = new Map<string, [PackageCase, ...PackageCase[]]>();
  for (const each of cases) byInput.get(each.input)?.push(each) ?? byInput.set(each.input, [each]);
  function casesWith(input: string): [PackageCase, ...PackageCase[]] {
    const found = byInput.get(input);
    if (found !== undefined) return found;
    throw new InputError("bad-option", "this input is not one of the kata's cases, so its answer is not known");
  }
  return defineKata({
    title,
    asOnlineJudge: true,
    checkpoints: cases.map(checkpointOf),
    cases: (text: string): string[] => [casesWith(caseText(text))[0].input],
    answer: (input: string): string => casesWith(input)[0].answer,
    compare: (input: string, output: string, { part }: CompareOptions = {}): Difference | undefined =>
      casesWith(input)
        .filter((each) => part === undefined || part === partOf(each))
        .map(({ answer, comparison }) => compareOutput(answer, output, comparison))
        .find(Boolean),
  });
}

/** How a package is checked. */
export interface PackageTerms {
  readonly options: Pick<CheckOptions, "timeout" | "memoryBytes" | "outputBytes">;
  /** Sentences on the limits and the score. */
  readonly notes: readonly string[];
}

/** @param timeout - The user's own, in milliseconds. It wins over the package's. */
export function packageTerms({ limits, cases, isScoring }: ProblemPackage, timeout: number | undefined): PackageTerms {
  const seconds = timeout === undefined ? limits.seconds : undefined;
  const memory = process.platform === "linux" ? limits.memory : undefined;
  const longestAnswer = Math.max(...cases.map(({ answer }) => Buffer.byteLength(answer)));
  const inForce = [seconds && plural(seconds, "second"), memory && `${memory} MiB of memory`].filter(Boolean);
  const notes = [
    inForce.length > 0 && `The problem's own limits apply: ${inForce.join(" and ")} for each case.`,
    memory !== limits.memory && `The problem's limit of ${limits.memory} MiB of memory is applied only on Linux.`,
    isScoring && "The problem's own scoring is not used: each case counts the same.",
  ];
  return {
    options: {
      timeout: timeout ?? (seconds && Math.ceil(seconds * 1000)),
      memoryBytes: memory && memory * MIB,
      // An output may be right with more spacing than the answer has.
      outputBytes: Math.max((limits.output ?? OUTPUT_MIB) * MIB, 2 * longestAnswer),
    },
    notes: notes.filter((note) => typeof note === "string"),
  };
}
