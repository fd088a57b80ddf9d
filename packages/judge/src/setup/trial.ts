import type { Kata } from "@games/core-text/check";
import { areRight } from "../core/readings";
import {
  type Limits,
  limitsFor,
  type Outcome,
  type RunMode,
  type Runner,
  TIME_TO_START,
  wasStopped,
} from "../core/runner";
import { byStdin, type Way, withLineEnd } from "./ways";

/** What happened in one run, with what only the trial needs to know. */
export interface TrialOutcome extends Outcome {
  /** For the function: whether it exists and was called, however it then ended. */
  readonly wasCalled?: boolean | undefined;
  /** It is known to have read from standard input. */
  readonly readStdin?: boolean | undefined;
}

/** Runs a program in one way, from fresh state. If `input` is `undefined`, no file or stream holds a case. */
export type RunInWay = (
  way: Way,
  input: string | undefined,
  limits: Limits,
  signal: AbortSignal,
  mode?: RunMode,
) => Promise<TrialOutcome>;

/** The check that a trial is for. */
export interface TrialOptions {
  /** The full time-out, in milliseconds. */
  readonly timeout: number;
  readonly signal: AbortSignal;
}

/** The way that a trial took, and why. */
export interface ChosenWay extends Pick<Runner, "hungOn"> {
  readonly way: Way;
  /** From best to worst: both answers are right; the output changes with the case; the case is read; it is not. */
  readonly evidence: "right" | "varies" | "reached" | "none";
}

/** One way, and its runs on the two cases. The second is left out if the first had to be cut off. */
interface TriedWay {
  readonly way: Way;
  readonly runs: readonly [TrialOutcome, ...TrialOutcome[]];
}

const GENERATED_CASES = 20;

/** Finds out how a program takes its case, by trying each way on two tiny cases with different answers. */
export class Trial {
  private readonly cases: readonly [string, ...string[]];
  private readonly shortLimit: number;

  constructor(
    private readonly kata: Kata,
    private readonly runInWay: RunInWay,
    private readonly options: TrialOptions,
  ) {
    this.cases = twoCases(kata);
    this.shortLimit = Math.min(TIME_TO_START, options.timeout);
  }

  /** `ways` are in order of preference, and include standard input. */
  async choose(ways: readonly Way[]): Promise<ChosenWay> {
    const attempts: TriedWay[] = [];
    for (const way of ways) {
      if (way.needsStdin && onStdin(attempts)?.runs[0].readStdin === false) continue;
      const attempt = await this.attempt(way, this.shortLimit);
      if (this.isRight(attempt)) return (await this.sameAsStdin(attempt, attempts)) ?? { way, evidence: "right" };
      if (attempt.runs[0].fault !== "compile-error") attempts.push(attempt);
      else if (!way.change) return { way, evidence: "reached" };
    }

    // A run that was cut off may only have been slow, so it gets the full time-out. That is done for one real hang at most.
    let hung: TriedWay | undefined;
    for (const [index, cutOff] of attempts.entries()) {
      if (hung !== undefined || !hasUnfinished(cutOff)) continue;
      const { timeout } = this.options;
      const attempt = timeout > this.shortLimit ? await this.attempt(cutOff.way, timeout) : cutOff;
      if (this.isRight(attempt)) return { way: attempt.way, evidence: "right" };
      if (hasUnfinished(attempt)) hung = attempt;
      attempts[index] = attempt;
    }

    const best = await this.fallBack(attempts.filter(({ runs }) => runs[0].wasCalled !== false));
    // If a file hangs in its own test, no case reaches its function. The function's outcome has a note that explains this.
    const choice: ChosenWay =
      best.evidence === "none" && hung?.way.callsFunction ? { way: hung.way, evidence: "reached" } : best;
    if (hung?.way !== choice.way || hung.runs.at(-1)?.fault !== "time-out") return choice;
    const last = hung.runs.length - 1;
    const times = attempts.flatMap(({ runs }) => runs.filter((run) => !wasStopped(run)).map((run) => run.milliseconds));
    const slowest = times.length > 0 ? Math.max(...times) : undefined;
    return { ...choice, hungOn: { input: this.cases[last] as string, outcome: hung.runs[last] as Outcome, slowest } };
  }

  /**
   * Ruby's `gets` and Python's `fileinput` read the first argument's file or else standard input. A program that is right
   * on the file only because that has no line end is wrong on standard input, and is judged there.
   */
  private async sameAsStdin({ way }: TriedWay, earlier: readonly TriedWay[]): Promise<ChosenWay | undefined> {
    const stdin = onStdin(earlier);
    if (!way.argumentFile || !stdin?.runs[0].readStdin) return undefined;
    const { stdout, stderr } = await this.run(way, withLineEnd(this.cases[0]), this.shortLimit);
    const isSame = stdout === stdin.runs[0].stdout && stderr === stdin.runs[0].stderr;
    return isSame ? { way: stdin.way, evidence: "varies" } : undefined;
  }

  /** The best way for a program that is right in none. */
  private async fallBack(attempts: readonly TriedWay[]): Promise<ChosenWay> {
    // A program that pauses at its end prints the same with or without Enter, but crashes without it.
    const faults = ({ runs }: TriedWay): number => runs.filter(({ fault }) => fault !== undefined).length;
    for (const attempt of attempts.toSorted((a, b) => faults(a) - faults(b))) {
      if (await this.varies(attempt)) return { way: attempt.way, evidence: "varies" };
    }
    // Reading standard input is weak evidence: a program that opens a file may read it only to pause. So files come first.
    const stdin = onStdin(attempts);
    const readStdin = stdin?.runs[0].readStdin === true;
    for (const attempt of attempts.filter(({ way }) => !readStdin || !way.argumentFile)) {
      if (attempt.way.callsFunction || (await this.needsCase(attempt))) {
        return { way: attempt.way, evidence: "reached" };
      }
    }
    return { way: stdin?.way ?? byStdin(this.kata), evidence: readStdin ? "reached" : "none" };
  }

  private async attempt(way: Way, milliseconds: number): Promise<TriedWay> {
    const [firstCase, secondCase] = this.cases;
    const first = await this.run(way, firstCase, milliseconds);
    const isOver = first.wasCalled === false || isUnfinished(first) || first.fault === "compile-error";
    if (isOver || secondCase === undefined) return { way, runs: [first] };
    return { way, runs: [first, await this.run(way, secondCase, milliseconds)] };
  }

  private isRight({ runs }: TriedWay): boolean {
    if (runs.some(({ fault, wasCalled }) => fault !== undefined || wasCalled === false)) return false;
    const samples = runs.map(({ stdout }, index) => ({ input: this.cases[index] as string, output: stdout }));
    return areRight(this.kata, samples);
  }

  private varies(attempt: TriedWay): Promise<boolean> {
    return this.differsFromFirst(attempt, attempt.runs[1] ?? attempt.runs[0], ({ stdout }) => stdout);
  }

  /** Whether the run goes differently without a case, or with a case that uses more of the rules. */
  private async needsCase(attempt: TriedWay): Promise<boolean> {
    // How far a run that was stopped got is a matter of chance, so only the start of its output counts.
    const all = (run: Outcome): string =>
      wasStopped(run) ? run.stdout.slice(0, 200) : `${run.fault} ${run.stdout} ${run.stderr}`;
    for (const input of hasUnfinished(attempt) ? [undefined] : [undefined, ...this.kata.examples.slice(-1)]) {
      if (await this.differsFromFirst(attempt, await this.runAgain(attempt, input), all)) return true;
    }
    return false;
  }

  /** Compares a run with the attempt's first one. Words that change by themselves, such as a time, do not count. */
  private async differsFromFirst(
    attempt: TriedWay,
    other: Outcome,
    textOf: (run: Outcome) => string,
  ): Promise<boolean> {
    const [first] = attempt.runs;
    if (textOf(first) === textOf(other)) return false;
    if (isUnfinished(first)) return true;
    const again = await this.runAgain(attempt, this.cases[0]);
    const [words = [], repeated = [], others = []] = [first, again, other].map((run) => textOf(run).split(/\s+/));
    if (words.length !== others.length) return words.length === repeated.length;
    return words.some((word, index) => word === repeated[index] && word !== others[index]);
  }

  private runAgain({ way, runs: [first] }: TriedWay, input: string | undefined): Promise<Outcome> {
    const usual = isUnfinished(first) ? 0 : 4 * first.milliseconds;
    return this.run(way, input, Math.min(this.options.timeout, Math.max(this.shortLimit, usual)));
  }

  private run(way: Way, input: string | undefined, milliseconds: number): Promise<TrialOutcome> {
    return this.runInWay(way, input, limitsFor(this.kata, input, milliseconds), this.options.signal);
  }
}

function onStdin(attempts: readonly TriedWay[]): TriedWay | undefined {
  return attempts.find(({ way }) => way.isExpected && !way.callsFunction);
}

function hasUnfinished({ runs }: TriedWay): boolean {
  return runs.some(isUnfinished);
}

/** An endless loop meets the limit on time or on memory. One that prints too much has output to compare, so it is not counted. */
function isUnfinished({ fault, isOverMemory }: Outcome): boolean {
  return fault === "time-out" || isOverMemory === true;
}

/** The kata's easiest case, and the next one that has another answer, if there is one. */
function twoCases(kata: Kata): [string, ...string[]] {
  const listed = [...(kata.checkpoints ?? []).flatMap(({ cases }) => cases), ...kata.examples];
  const caseAt = (index: number): string => listed[index] ?? kata.generate(index, 0);
  const first = caseAt(0);
  for (let index = 1; index < listed.length + GENERATED_CASES; index++) {
    if (kata.answer(caseAt(index)) !== kata.answer(first)) return [first, caseAt(index)];
  }
  return [first];
}
