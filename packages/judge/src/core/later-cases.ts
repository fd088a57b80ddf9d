import type { AnswerKey } from "./answer-key";
import type { CaseRuns } from "./case-runs";

// Past this many, a run is kept only if it shows something new, so memory does not grow with the number of cases.
const RUNS_KEPT = 250;

/** The cases that follow the checkpoints and the examples: random ones, or the user's own. They stop at a wrong answer. */
export class LaterCases {
  /** How many have been run. */
  count = 0;
  /** The place of each one whose run is kept. */
  readonly indexes = new Map<string, number>();
  /** Cases that have been taken from `inputs`, but have no run yet. */
  private readonly taken: string[] = [];

  constructor(
    private readonly inputs: Iterator<string>,
    private readonly onRun: () => void,
  ) {}

  /** Runs them until each of the readings has met a wrong answer. Returns whether it stopped for that reason. */
  async runUntilWrong(runs: CaseRuns, readings: readonly AnswerKey[]): Promise<boolean> {
    let left = readings;
    let hasHabit = false;
    for await (const run of runs.launcher.runAll(this.remaining())) {
      this.taken.shift();
      const fitting = left.filter((key) => !key.isWrong(run));
      if (fitting.length < left.length || this.indexes.size < RUNS_KEPT || (run.habit && !hasHabit)) {
        runs.add(run);
        this.indexes.set(run.input, this.count);
      }
      hasHabit ||= run.habit !== undefined;
      this.count++;
      this.onRun();
      left = fitting;
      if (left.length === 0) return true;
    }
    return false;
  }

  private *remaining(): Generator<string> {
    yield* [...this.taken];
    for (let next = this.inputs.next(); !next.done; next = this.inputs.next()) {
      this.taken.push(next.value);
      yield next.value;
    }
  }
}

/** The same cases, but they can be gone through more than once, even if they come from an iterator. */
export function repeatable(cases: Iterable<string>): Iterable<string> {
  if (!("next" in cases)) return cases;
  const iterator = cases[Symbol.iterator]();
  const taken: string[] = [];
  return {
    *[Symbol.iterator](): Generator<string> {
      yield* taken;
      for (let next = iterator.next(); !next.done; next = iterator.next()) {
        taken.push(next.value);
        yield next.value;
      }
    },
  };
}
