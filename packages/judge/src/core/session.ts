import type { Kata } from "@games/core-text/check";
import { inOrder } from "./in-order";
import { type Outcome, type Runner, wasStopped } from "./runner";

/** A case, and what the program did with it. */
export interface Run extends Outcome {
  readonly input: string;
  /** Whether no other run was under way at the same time. */
  readonly wasAlone: boolean;
  /** Whether it was stopped at the short limit, before the full time-out. */
  readonly wasCutShort: boolean;
}

const OUTPUT_ALLOWANCE = 4 * 2 ** 20;

/**
 * Runs one program, and decides how many runs go at once and how long each may take.
 *
 * Waiting out the time-out for every run that hangs would take minutes. So after the first hang, and while shrinking,
 * a run gets only a short limit: four times the longest run that has ended by itself, and at least half a second or an
 * eighth of the time-out, whichever is less.
 */
export class Session {
  /** How long the slowest run that gave an answer took. */
  slowest = 0;
  /** When the first run that hung was stopped. */
  firstHangAt: number | undefined;
  /** Whether runs go one at a time because parallel ones seemed to disturb each other. */
  wentSerial = false;
  /** Whether the runner can run nothing more. */
  isOver = false;
  private patience: number;

  constructor(
    private readonly kata: Kata,
    readonly runner: Runner,
    readonly timeout: number,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.patience = Math.min(500, timeout / 8);
  }

  get shortLimit(): number {
    return Math.min(this.timeout, this.patience);
  }

  /** Runs cases in parallel, and gives the runs in order. */
  runAll(inputs: Iterable<string>): AsyncIterable<Run> {
    return this.start(inputs, this.jobs, () => (this.firstHangAt === undefined ? this.timeout : this.shortLimit));
  }

  /** The same, with the short limit from the start. */
  tryAll(inputs: Iterable<string>): AsyncIterable<Run> {
    return this.start(inputs, this.jobs, () => this.shortLimit);
  }

  /** Makes a run again, alone and with the full time-out. If nothing more can be run, the first one stands. */
  async repeat(run: Run): Promise<Run> {
    for await (const again of this.start([run.input], 1, () => this.timeout)) return again;
    return run;
  }

  /** Takes more care after `run` could not be repeated. Returns a test for the runs that are now in doubt. */
  learnFrom(run: Run): (other: Run) => boolean {
    if (run.wasCutShort) {
      this.patience *= 4;
      return (other: Run): boolean => other.wasCutShort;
    }
    this.wentSerial = true;
    this.firstHangAt = undefined;
    return (other: Run): boolean => !other.wasAlone;
  }

  private get jobs(): number {
    return this.wentSerial ? 1 : this.runner.jobs;
  }

  private async *start(inputs: Iterable<string>, jobs: number, limit: () => number): AsyncIterable<Run> {
    if (this.isOver) return;
    const runs = inOrder(inputs, jobs, this.signal, (input, signal) => this.run(input, jobs === 1, limit(), signal));
    for await (const run of runs) {
      this.isOver = run.fault === "compile-error" || (run.fault !== undefined && run.isLast === true);
      yield run;
      if (this.isOver) return;
    }
  }

  private async run(input: string, wasAlone: boolean, milliseconds: number, signal: AbortSignal): Promise<Run> {
    // Room for the answer, and for a line of logging about each thing in the input.
    const outputBytes = OUTPUT_ALLOWANCE + 4 * this.kata.answer(input).length + 32 * input.length;
    const outcome = await this.runner.run(input, { milliseconds, outputBytes }, signal);
    const wasCutShort = outcome.fault === "time-out" && milliseconds < this.timeout;
    if (!wasStopped(outcome)) this.patience = Math.max(this.patience, 4 * outcome.milliseconds);
    else if (!wasCutShort) this.firstHangAt ??= performance.now();
    if (outcome.fault === undefined) this.slowest = Math.max(this.slowest, outcome.milliseconds);
    return { ...outcome, input, wasAlone, wasCutShort };
  }
}
