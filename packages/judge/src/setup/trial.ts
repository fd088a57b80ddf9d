import type { Kata } from "@games/core-text/check";
import { areRight } from "../core/readings";
import { type Limits, type Outcome, type RunMode, type TrialRun, wasStopped } from "../core/runner";
import { type Allowance, type LimitOptions, type Timed, TimeLimits } from "../core/time-limits";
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
export interface TrialOptions extends LimitOptions {
  readonly signal: AbortSignal;
}

/** The way that a trial took, and why. */
export interface ChosenWay {
  readonly way: Way;
  /** From best to worst: both answers are right; the output changes with the case; the case is read; it is not. */
  readonly evidence: "right" | "varies" | "reached" | "none";
  readonly runs: readonly TrialRun[];
}

/** One way, and its runs on the two cases. The second is left out until it is needed. */
interface TriedWay {
  readonly way: Way;
  /** Each way has its own, because a call of a function is far quicker than a new process. */
  readonly limits: TimeLimits;
  readonly runs: [Timed<TrialOutcome>, ...Timed<TrialOutcome>[]];
}

const GENERATED_CASES = 20;

/** Finds out how a program takes its case, by trying each way on two tiny cases with different answers. */
export class Trial {
  private readonly cases: readonly [string, ...string[]];

  constructor(
    private readonly kata: Kata,
    private readonly runInWay: RunInWay,
    private readonly options: TrialOptions,
  ) {
    this.cases = twoCases(kata);
  }

  /** `ways` are in order of preference, and include standard input. */
  async choose(ways: readonly Way[]): Promise<ChosenWay> {
    const attempts: TriedWay[] = [];
    for (const way of ways) {
      if (way.needsStdin && onStdin(attempts)?.runs[0].readStdin === false) continue;
      const attempt = await this.attempt(way, "short");
      if (this.isRight(attempt)) {
        const stdin = (await this.afterSlowStart(attempt, attempts)) ?? (await this.sameAsStdin(attempt, attempts));
        return stdin ?? this.chosen(attempt, "right");
      }
      if (attempt.runs[0].fault !== "compile-error") attempts.push(attempt);
      else if (!way.change) return { way, evidence: "reached", runs: [] };
    }

    // A run that was cut off may only have been slow, so it gets the full time-out. That is done for one real hang at most.
    let hung: TriedWay | undefined;
    for (const [index, stopped] of attempts.entries()) {
      if (hung !== undefined || !hasUnfinished(stopped)) continue;
      const attempt = stopped.runs.some((run) => run.wasCutOff) ? await this.attempt(stopped.way, "full") : stopped;
      if (this.isRight(attempt)) return this.chosen(attempt, "right");
      if (hasUnfinished(attempt)) hung = attempt;
      attempts[index] = attempt;
    }

    const best = await this.fallBack(attempts.filter(({ runs }) => runs[0].wasCalled !== false));
    // If a file hangs in its own test, no case reaches its function. The function's outcome has a note that explains this.
    return best.evidence === "none" && hung?.way.callsFunction ? this.chosen(hung, "reached") : best;
  }

  private chosen({ way, runs }: TriedWay, evidence: ChosenWay["evidence"]): ChosenWay {
    const withInputs = runs.map((run, index) => ({ ...run, input: this.cases[index] as string }));
    return { way, evidence, runs: withInputs.filter(({ wasCutOff }) => !wasCutOff) };
  }

  /**
   * The kata's own file is there in every way. So if a slow start got standard input cut off, a later way may be right
   * though the program does not use it. Standard input is then tried again, with the time that the later way has shown.
   */
  private async afterSlowStart({ limits }: TriedWay, earlier: readonly TriedWay[]): Promise<ChosenWay | undefined> {
    const stdin = onStdin(earlier);
    if (!stdin?.runs[0].wasCutOff) return undefined;
    const again = await this.attempt(stdin.way, "short", limits);
    return this.isRight(again) ? this.chosen(again, "right") : undefined;
  }

  /**
   * Ruby's `gets` and Python's `fileinput` read the first argument's file, or else standard input. Take a program that
   * uses them, and splits "Dot,Bell\n" into "Dot" and "Bell\n". It is right on the file only because that has no line
   * end. The handout's examples reach it on standard input, so it is judged there.
   */
  private async sameAsStdin(attempt: TriedWay, earlier: readonly TriedWay[]): Promise<ChosenWay | undefined> {
    const stdin = onStdin(earlier);
    if (!attempt.way.argumentFile || !stdin?.runs[0].readStdin) return undefined;
    const { stdout, stderr } = await this.run(attempt, withLineEnd(this.cases[0]));
    const isSame = stdout === stdin.runs[0].stdout && stderr === stdin.runs[0].stderr;
    return isSame ? this.chosen(stdin, "varies") : undefined;
  }

  /** The best way for a program that is right in none. */
  private async fallBack(attempts: readonly TriedWay[]): Promise<ChosenWay> {
    // A program that pauses at its end prints the same with or without Enter, but crashes without it.
    // One that asks for a file may print that it cannot find "Dot", which varies too. Such a run has a note.
    const faults = ({ runs: [first, second] }: TriedWay): number =>
      first.fault || first.notes?.length ? 2 : Number(second?.fault !== undefined);
    for (const attempt of attempts.toSorted((a, b) => faults(a) - faults(b))) {
      if (await this.varies(attempt)) return this.chosen(attempt, "varies");
    }
    // Reading standard input is weak evidence: a program that opens a file may read it only to pause. So files come first.
    const stdin = onStdin(attempts);
    const readStdin = stdin?.runs[0].readStdin === true;
    for (const attempt of attempts.filter(({ way }) => !readStdin || !way.argumentFile)) {
      if (attempt.way.callsFunction || (await this.needsCase(attempt))) return this.chosen(attempt, "reached");
    }
    if (stdin === undefined) return { way: byStdin(this.kata), evidence: "none", runs: [] };
    return this.chosen(stdin, readStdin ? "reached" : "none");
  }

  private async attempt(
    way: Way,
    allowance: Allowance,
    limits = new TimeLimits(this.kata, this.options),
  ): Promise<TriedWay> {
    const attempt: TriedWay = { way, limits, runs: [await this.run({ way, limits }, this.cases[0], allowance)] };
    // If the kata fixes no format, one output is not enough to tell whether it is right.
    const mayBeRight = this.kata.output?.adapt ? attempt.runs[0].fault === undefined : this.isRight(attempt);
    if (mayBeRight) await this.runSecondCase(attempt, allowance);
    return attempt;
  }

  private async runSecondCase(attempt: TriedWay, allowance: Allowance): Promise<void> {
    const { runs } = attempt;
    const [, secondCase] = this.cases;
    if (secondCase === undefined || runs.length > 1 || runs[0].wasCalled === false || isUnfinished(runs[0])) return;
    runs.push(await this.run(attempt, secondCase, allowance));
  }

  private isRight({ runs }: TriedWay): boolean {
    if (runs.some(({ fault, wasCalled }) => fault !== undefined || wasCalled === false)) return false;
    const samples = runs.map(({ stdout }, index) => ({ input: this.cases[index] as string, output: stdout }));
    return areRight(this.kata, samples);
  }

  private async varies(attempt: TriedWay): Promise<boolean> {
    await this.runSecondCase(attempt, "short");
    return this.differsFromFirst(attempt, attempt.runs[1] ?? attempt.runs[0], ({ stdout }) => stdout);
  }

  /** Whether the run goes differently without a case, or with a case that uses more of the rules. */
  private async needsCase(attempt: TriedWay): Promise<boolean> {
    // How far a run that was stopped got is a matter of chance, so only the start of its output counts.
    const all = (run: Outcome): string =>
      wasStopped(run) ? run.stdout.slice(0, 200) : `${run.fault} ${run.stdout} ${run.stderr}`;
    for (const input of hasUnfinished(attempt) ? [undefined] : [undefined, ...this.kata.examples.slice(-1)]) {
      if (await this.differsFromFirst(attempt, await this.run(attempt, input), all)) return true;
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
    const again = await this.run(attempt, this.cases[0]);
    const [words = [], repeated = [], others = []] = [first, again, other].map((run) => textOf(run).split(/\s+/));
    if (words.length !== others.length) return words.length === repeated.length;
    return words.some((word, index) => word === repeated[index] && word !== others[index]);
  }

  private run(
    { way, limits }: Pick<TriedWay, "way" | "limits">,
    input: string | undefined,
    allowance: Allowance = "short",
  ): Promise<Timed<TrialOutcome>> {
    return limits.run(input, allowance, (each) => this.runInWay(way, input, each, this.options.signal));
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
