import type { Kata } from "@games/core-text/check";
import { inOrder } from "./in-order";
import { separateHabit } from "./printing";
import type { Run } from "./run";
import { limitsFor, type Outcome, type Runner, TIME_TO_START, wasStopped } from "./runner";

/** Runs that are cut off may take this share of one time-out in all. After that, optional runs that could hang are skipped. */
const SHARE_FOR_HANGS = 0.35;

/**
 * Starts the runs of one program. It decides how many go at once, and how long each may take.
 *
 * Waiting out the time-out for every run that hangs would take minutes. So each run after the first gets a short limit:
 * four times the longest run that has ended by itself, and at least 300 ms or a sixteenth of the time-out, whichever is
 * less. Before a hang is reported, one run gets the full time-out. If it ends after all, the short limit grows.
 */
export class Launcher {
  /** How long the slowest run that gave an answer took. */
  slowest = 0;
  /** Whether a run that was alone and had the full time-out had to be stopped. From then on, a run that is cut off counts as a hang. */
  hasHung: boolean;
  /** Whether runs go one at a time because parallel ones seemed to disturb each other. */
  wentSerial = false;
  /** Whether the runner can run nothing more. */
  isOver = false;
  private shortLimit: number;
  private hasStarted = false;
  private hasOneEnded: boolean;
  /** The time spent on runs that were cut off, and when the last one ended. Runs that overlap count once. */
  private hangs = { milliseconds: 0, endedAt: 0 };

  constructor(
    private readonly kata: Kata,
    readonly runner: Runner,
    readonly timeout: number,
    private readonly signal: AbortSignal | undefined,
  ) {
    const { hungOn } = runner;
    this.shortLimit = Math.max(Math.min(300, timeout / 16), 4 * (hungOn?.slowest ?? 0));
    this.hasOneEnded = hungOn?.slowest !== undefined;
    this.hasHung = hungOn !== undefined;
    // The trial has already cut that run off once, before it gave it the full time-out.
    if (this.hasHung) this.hangs.milliseconds = TIME_TO_START;
  }

  /** Whether there is time for more runs that will probably hang, such as those that shrink a hang. */
  get hasTimeForHangs(): boolean {
    return this.hangs.milliseconds < SHARE_FOR_HANGS * this.timeout;
  }

  /** Runs cases in parallel, and gives the runs in order. The very first goes alone, to show how long a run takes. */
  async *runAll(inputs: IterableIterator<string>, earlierCall?: string): AsyncIterable<Run> {
    const first = this.hasStarted || this.hasHung ? undefined : inputs.next();
    this.hasStarted ||= !first?.done;
    if (first?.done === false) yield* this.start([first.value], 1, () => this.timeout, earlierCall);
    const jobs = this.wentSerial ? 1 : this.runner.jobs;
    const limit = (): number => Math.min(this.timeout, Math.max(this.shortLimit, this.hasOneEnded ? 0 : TIME_TO_START));
    yield* this.start(inputs, jobs, limit, earlierCall);
  }

  /** Makes a run again, alone and with the full time-out. After one real hang, a run that timed out is returned as it is. */
  async repeat(run: Run): Promise<Run> {
    if (run.fault === "time-out" && this.hasHung) return run;
    for await (const again of this.start([run.input], 1, () => this.timeout, run.earlierCall)) return again;
    return run;
  }

  /**
   * Called when `run` could not be repeated: from now on, runs get more time, or go one at a time. Returns a test for the
   * earlier runs that must be made again.
   */
  learnFrom(run: Run): (other: Run) => boolean {
    this.hangs.milliseconds = 0;
    if (run.wasCutOff) {
      this.shortLimit *= 2;
      return (other: Run): boolean => other.wasCutOff;
    }
    this.wentSerial = true;
    return (other: Run): boolean => !other.wasAlone;
  }

  private async *start(
    inputs: Iterable<string>,
    jobs: number,
    limit: () => number,
    earlierCall: string | undefined,
  ): AsyncIterable<Run> {
    if (this.isOver) return;
    const runs = inOrder(inputs, jobs, this.signal, async (input, signal): Promise<Run> => {
      const { hungOn } = this.runner;
      if (hungOn?.input === input) return { ...hungOn.outcome, input, wasAlone: true, wasCutOff: false };
      const limits = limitsFor(this.kata, input, limit());
      const outcome = await (earlierCall !== undefined && this.runner.callInOneLoad
        ? this.runner.callInOneLoad([earlierCall, input], limits, signal)
        : this.runner.run(input, limits, signal));
      const isShort = limits.milliseconds < this.timeout;
      this.recordTime(outcome, isShort);
      this.hasHung ||= wasStopped(outcome) && !isShort && jobs === 1;
      const wasCutOff = outcome.fault === "time-out" && isShort;
      return separateHabit(this.kata, { ...outcome, input, earlierCall, wasAlone: jobs === 1, wasCutOff });
    });
    for await (const run of runs) {
      this.isOver = run.fault === "compile-error" || (run.fault !== undefined && run.isLast === true);
      yield run;
      if (this.isOver) return;
    }
  }

  private recordTime(outcome: Outcome, isShort: boolean): void {
    const { fault, milliseconds } = outcome;
    if (fault === undefined) this.slowest = Math.max(this.slowest, milliseconds);
    this.hasOneEnded ||= !wasStopped(outcome);
    if (!wasStopped(outcome)) this.shortLimit = Math.max(this.shortLimit, 4 * milliseconds);
    else if (isShort) {
      const now = performance.now();
      const added = Math.min(milliseconds, now - this.hangs.endedAt);
      this.hangs = { milliseconds: this.hangs.milliseconds + added, endedAt: now };
    }
  }
}
