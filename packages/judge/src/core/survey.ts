import type { Checkpoint, Kata } from "@games/core-text/check";
import { MAX_SEED } from "@games/core-text/random";
import { AnswerKey } from "./answer-key";
import { prerequisites } from "./checkpoints";
import { assess, type Findings } from "./findings";
import type { CheckOptions } from "./options";
import { wasStopped } from "./runner";
import type { Run, Session } from "./session";

// A prime, so that the cases of one seed are not those of the next, shifted by one.
const SEED_STRIDE = 1_000_003;
// Past this many, a run is kept only if it rules out a reading, so memory does not grow with the number of cases.
const RUNS_KEPT = 250;

/**
 * Runs a program on the cases of a check. The opening (examples and checkpoints) is run whole, to show which rules
 * work. The later cases (random, or the user's own) are run only until one fails.
 */
export class Survey {
  private readonly checkpoints: readonly Checkpoint[];
  private readonly opening: ReadonlySet<string>;
  /** The opening and the later cases that are kept, in order, each with its run once that is made. */
  private readonly runs: Map<string, Run | undefined>;
  private readonly later: Iterator<string>;
  /** Later cases that have been taken from `later`, but have no run yet. */
  private readonly taken: string[] = [];
  private readonly laterIndexes = new Map<string, number>();
  private laterCount = 0;

  constructor(
    private readonly kata: Kata,
    private readonly session: Session,
    private readonly options: CheckOptions,
  ) {
    const { cases: own, firstCase } = options;
    this.checkpoints = own ? [] : (kata.checkpoints ?? []);
    this.opening = new Set([
      ...(firstCase === undefined ? [] : [firstCase]),
      ...(own ? [] : kata.examples),
      ...this.checkpoints.flatMap(({ cases }) => cases),
    ]);
    this.runs = new Map([...this.opening].map((input) => [input, undefined]));
    this.later = (own ?? this.randomCases())[Symbol.iterator]();
  }

  /** How many cases have been run. */
  get count(): number {
    return [...this.opening].filter((input) => this.runs.get(input)).length + this.laterCount;
  }

  /** A case's place among the user's own. */
  indexOf(input: string): number | undefined {
    return this.options.cases && this.laterIndexes.get(input);
  }

  /** Goes on until no reading explains all the program's answers, or no case is left. */
  async proceed(): Promise<Findings> {
    for await (const run of this.session.runAll(this.missingCases())) {
      this.runs.set(run.input, run);
      this.showProgress(run);
    }
    for (let hasMore = true; ; ) {
      const findings = this.assess();
      if (await this.runSpareCases(findings)) continue;
      if (!hasMore || findings.runs.some((run) => findings.key.isWrong(run))) return findings;
      hasMore = await this.runLaterCases(findings.bestKeys);
    }
  }

  private assess(): Findings {
    const runs = [...this.runs.values()].filter((run) => run !== undefined);
    return assess(this.kata, this.checkpoints, runs, this.options.ignoreTrailingSpace);
  }

  /** Drops some runs, so that `proceed` makes them again. */
  forget(isInDoubt: (run: Run) => boolean): void {
    for (const [input, run] of this.runs) if (run && isInDoubt(run)) this.runs.set(input, undefined);
  }

  /** Runs the fallbacks and detours that are due, and returns whether there were any. They can make others due. */
  private async runSpareCases({ failed, checkpoints: results }: Findings): Promise<boolean> {
    const wrong = failed.filter(({ run }) => run.fault === undefined).map(({ checkpoint }) => checkpoint.id);
    const blocked = this.checkpoints.filter((_, index) => wrong.includes(results[index]?.waitsFor ?? ""));
    const inputs = [
      ...failed.flatMap(({ checkpoint }) => checkpoint.fallbacks ?? []),
      ...blocked.flatMap(({ detour = [] }) => detour),
    ];
    let hasRun = false;
    for await (const run of this.session.runAll(new Set(inputs.filter((input) => !this.runs.get(input))))) {
      this.runs.set(run.input, run);
      hasRun = true;
    }
    return hasRun;
  }

  /** Returns whether it stopped early, at a case that is wrong under all of the readings that were left. */
  private async runLaterCases(readings: readonly AnswerKey[]): Promise<boolean> {
    let left = readings;
    for await (const run of this.session.runAll(this.laterCases())) {
      this.taken.shift();
      const fitting = left.filter((key) => !key.isWrong(run));
      if (fitting.length < left.length || this.runs.size < RUNS_KEPT) {
        this.runs.set(run.input, run);
        this.laterIndexes.set(run.input, this.laterCount);
      }
      this.laterCount++;
      this.showProgress(run);
      left = fitting;
      if (left.length === 0) return true;
    }
    return false;
  }

  /** After a run that had to be stopped, a case is worth its time only if its checkpoint can still pass or be blamed. */
  private *missingCases(): Iterable<string> {
    const hangs = (input: string): boolean => wasStopped({ fault: this.runs.get(input)?.fault });
    const isStuck = ({ cases, fallbacks = [] }: Checkpoint): boolean =>
      cases.some(hangs) && fallbacks.every((input) => hangs(input) || !this.opening.has(input));
    const isOpen = (checkpoint: Checkpoint): boolean => {
      const needed = prerequisites(checkpoint, this.checkpoints).add(checkpoint.id);
      return !this.checkpoints.some((other) => needed.has(other.id) && isStuck(other));
    };
    for (const [input, run] of this.runs) {
      if (run !== undefined) continue;
      const hasHung = [...this.runs.keys()].some(hangs);
      if (!hasHung || this.checkpoints.some((each) => each.cases.includes(input) && isOpen(each))) yield input;
    }
  }

  private *laterCases(): Iterable<string> {
    yield* [...this.taken];
    for (let next = this.later.next(); !next.done; next = this.later.next()) {
      this.taken.push(next.value);
      yield next.value;
    }
  }

  private *randomCases(): Iterable<string> {
    const { count = 100, seed = 1 } = this.options;
    for (let index = 0; index < count; index++) {
      const input = this.kata.generate((seed * SEED_STRIDE + index) % (MAX_SEED + 1), index / Math.max(1, count - 1));
      if (!this.opening.has(input)) yield input;
    }
  }

  private showProgress({ input }: Run): void {
    const { cases: own, count = 100, ignoreTrailingSpace, onProgress, onCheckpointPassed } = this.options;
    const total = own === undefined ? this.opening.size + count : "length" in own && own.length;
    onProgress?.(total ? `Case ${this.count} of ${total}` : `Case ${this.count}`);
    if (onCheckpointPassed === undefined) return;
    for (const { id, cases, part } of this.checkpoints.filter(({ cases }) => cases.includes(input))) {
      const runs = cases.map((each) => this.runs.get(each));
      const passesUnder = (reading: string): boolean =>
        runs.every((run) => run && new AnswerKey(this.kata, reading, ignoreTrailingSpace).passes(run, part));
      if (this.kata.readings.some(passesUnder)) onCheckpointPassed(id);
    }
  }
}
