import type { Kata } from "@games/core-text/check";
import { judge, type Report, type Runner } from "@games/judge/core";
import { type Mutant, mutants } from "./mutants";
import { scriptRunner } from "./script-runner";

/** What the judge made of a mutant. */
export interface Finding {
  readonly mutant: Mutant;
  readonly result: "right" | "wrong" | "no topic" | "missed";
  readonly report: Report;
}

const EXTRA_CASES = 2000;

/** Judges every mutant of a solution that changes its behaviour. */
export async function measure(kata: Kata, solution: string): Promise<Finding[]> {
  const { failure } = await judge(kata, scriptRunner(solution), { count: EXTRA_CASES / 4 });
  if (failure) throw new Error(`The solution itself fails on:\n${failure.input}\n${failure.hints.join("\n")}`);
  const extra = Array.from({ length: EXTRA_CASES }, (_, index) => kata.generate(index, (index % 100) / 99));
  const answers = await outputs(scriptRunner(solution), extra);

  const findings: Finding[] = [];
  for (const mutant of mutants(solution)) {
    const runner = scriptRunner(mutant.source);
    const report = await judge(kata, runner);
    const topic = report.failure?.topic;
    if (!report.passed) {
      findings.push({
        mutant,
        report,
        result: topic === undefined ? "no topic" : topic === mutant.topic ? "right" : "wrong",
      });
      continue;
    }
    // A mutant that passes counts as missed if it is wrong on any of many more cases. Otherwise it changes nothing.
    const changed = (await outputs(runner, extra)).flatMap((output, index) => (output === answers[index] ? [] : index));
    const cases = changed.map((index) => extra[index] as string);
    if (cases.length > 0 && !(await judge(kata, runner, { cases })).passed)
      findings.push({ mutant, report, result: "missed" });
  }
  return findings;
}

async function outputs(runner: Runner, inputs: readonly string[]): Promise<string[]> {
  const limits = { milliseconds: Infinity, outputBytes: Infinity };
  const { signal } = new AbortController();
  const outcomes = await Promise.all(inputs.map((input) => runner.run(input, limits, signal)));
  return outcomes.map(({ fault, stdout }) => fault ?? stdout);
}
