import type { Kata } from "@games/core-text/check";
import { Random } from "@games/core-text/random";
import { judge, type Report, type Runner } from "@games/judge/core";
import { type Change, changes, mutant } from "./mutants";
import { scriptRunner } from "./script-runner";

/** What the judge made of a solution with some faults. */
export interface Finding {
  readonly faults: readonly Change[];
  /** `tie`: it names mistakes that no input tells apart, and one has the right topic, but the failure has the other's. */
  readonly result: "right" | "tie" | "wrong" | "no topic" | "missed";
  /** Whether every checkpoint that fails has the topic of a fault. */
  readonly isContained: boolean;
  readonly report: Report;
}

const EXTRA_CASES = 2000;
const PAIRS = 200;

/** Judges every change to a solution that alters its behaviour, and then a sample of pairs with different topics. */
export async function measure(kata: Kata, solution: string): Promise<{ singles: Finding[]; pairs: Finding[] }> {
  const { failure } = await judge(kata, scriptRunner(solution), { count: EXTRA_CASES / 4 });
  if (failure) throw new Error(`The solution itself fails on:\n${failure.input}\n${failure.hints.join("\n")}`);
  const extra = Array.from({ length: EXTRA_CASES }, (_, index) => kata.generate(index, (index % 100) / 99));
  const answers = await outputs(scriptRunner(solution), extra);

  async function judgeAll(sets: readonly (readonly Change[])[]): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (const faults of sets) {
      const runner = scriptRunner(mutant(solution, faults));
      const report = await judge(kata, runner);
      if (report.passed) {
        // A mutant that passes counts as missed if it is wrong on any of many more cases. Otherwise it changes nothing.
        const given = await outputs(runner, extra);
        const cases = extra.filter((_, index) => given[index] !== answers[index]);
        if (cases.length === 0 || (await judge(kata, runner, { cases })).passed) continue;
      }
      const topics = faults.map(({ topic }) => topic);
      const isContained = report.checkpoints.every(
        ({ status, topic }) => status !== "failed" || topics.includes(topic),
      );
      findings.push({ faults, report, isContained, result: resultOf(kata, report, topics) });
    }
    return findings;
  }

  const singles = await judgeAll(Array.from(changes(solution), (change) => [change]));
  return { singles, pairs: await judgeAll(samplePairs(singles.flatMap(({ faults }) => faults))) };
}

function resultOf(kata: Kata, { failure }: Report, topics: readonly string[]): Finding["result"] {
  if (failure?.topic === undefined) return failure ? "no topic" : "missed";
  if (topics.includes(failure.topic)) return "right";
  return kata.diagnostics?.mistakes().some(({ id, topic }) => failure.mistakes.includes(id) && topics.includes(topic))
    ? "tie"
    : "wrong";
}

function samplePairs(faults: readonly Change[]): Change[][] {
  const all = faults.flatMap((a, index) =>
    faults.slice(0, index).flatMap((b) => (a.topic === b.topic ? [] : [[a, b]])),
  );
  const random = new Random(1);
  return Array.from({ length: Math.min(PAIRS, all.length) }, () => all.splice(random.int(0, all.length - 1), 1).flat());
}

async function outputs(runner: Runner, inputs: readonly string[]): Promise<string[]> {
  const limits = { milliseconds: Infinity, outputBytes: Infinity };
  const { signal } = new AbortController();
  const outcomes = await Promise.all(inputs.map((input) => runner.run(input, limits, signal)));
  return outcomes.map(({ fault, stdout }) => fault ?? stdout);
}
