import type { Kata } from "@games/core-text/check";
import { inOrder } from "./in-order";
import type { JudgeOptions } from "./options";
import { separateHabit } from "./printing";
import type { Run } from "./run";
import { type RunMode, type Runner, wasStopped } from "./runner";
import { type Allowance, TimeLimits } from "./time-limits";

/** How some runs are to be made. */
interface Batch {
  readonly allowance: Allowance;
  readonly mode: RunMode;
  readonly isSerial?: boolean;
  /** Whether the cases have been run before. If not, a run of the trial will do. */
  readonly isRepeat?: boolean;
}

/** A case to run. For a function, it may follow a call on another case. */
type Request = Pick<Run, "input" | "earlierCall">;

/**
 * Starting a second host costs as much as hundreds of quick runs in the first. So a host runs alone, until its runs have
 * taken this many milliseconds in all, and this many on average.
 */
const WORTH_MORE_HOSTS = { total: 300, average: 15 };

/** Starts the runs of one program. It decides how many go at once, and remembers those that need not be made again. */
export class Launcher {
  /** Whether runs go one at a time because parallel ones seemed to disturb each other. */
  wentSerial = false;
  /** Whether the runner can run nothing more. */
  isOver = false;
  /** The runs that the trial made. */
  readonly trialRuns: readonly Run[];
  /** The run on the longest case so far. */
  largest: Run | undefined;
  private readonly limits: TimeLimits;
  /** The runs that had to be stopped although they were alone, had the full time-out, and were not in a host. */
  private readonly hangs = new Map<string, Run>();
  private hasStarted: boolean;
  private hostTime = { milliseconds: 0, runs: 0 };
  private usesOneHost: boolean;

  constructor(
    private readonly kata: Kata,
    readonly runner: Runner,
    private readonly options: JudgeOptions,
    readonly mode: RunMode,
  ) {
    this.limits = new TimeLimits(kata, options);
    this.trialRuns = (runner.trialRuns ?? [])
      .filter(({ skippedSleep }) => !(skippedSleep && mode.realSleeps))
      .map((run) => separateHabit(kata, { ...run, wasAlone: true, wasCutOff: false }));
    for (const run of this.trialRuns) {
      this.limits.learnFrom(run);
      if (run.fault === "time-out") this.addHang(run);
    }
    this.hasStarted = this.trialRuns.length > 0;
    this.usesOneHost = mode.inHost === true;
  }

  get timeout(): number {
    return this.limits.timeout;
  }

  get slowest(): number {
    return this.limits.slowest;
  }

  get hasTimeForHangs(): boolean {
    return this.limits.hasTimeForHangs;
  }

  /** The run that proves that the program hangs on this case, if there is one. */
  provenHang(request: Request): Run | undefined {
    return this.hangs.get(keyOf(request));
  }

  /** Runs cases in parallel, and gives the runs in order. The very first goes alone, to show how long a run takes. */
  async *runAll(inputs: IterableIterator<string>, earlierCall?: string): AsyncIterable<Run> {
    const { mode } = this;
    const first = this.hasStarted ? undefined : inputs.next();
    this.hasStarted ||= !first?.done;
    if (first?.done === false) {
      yield* this.start([{ input: first.value, earlierCall }], { allowance: "full", mode, isSerial: true });
    }
    function* requests(): Generator<Request> {
      for (const input of inputs) yield { input, earlierCall };
    }
    yield* this.start(requests(), { allowance: "short", mode });
  }

  /** Makes a run again, alone. */
  async repeat(run: Run, mode: RunMode = this.mode, allowance: Allowance = "full"): Promise<Run> {
    for await (const again of this.start([run], { allowance, mode, isSerial: true, isRepeat: true })) return again;
    return run;
  }

  /** Whether the program crashes on an input that need not be valid. */
  async crashesOn(input: string): Promise<boolean> {
    const { limits, runner, options, mode } = this;
    const { fault } = await limits.run(undefined, "full", (each) =>
      runner.run(input, each, options.signal ?? new AbortController().signal, mode),
    );
    return fault === "crash";
  }

  /** Makes a host's runs again, in parallel, each in a new process and with the full time-out. */
  async repeatInNewProcesses(runs: readonly Run[]): Promise<Run[]> {
    const repeated: Run[] = [];
    for await (const run of this.start(runs, { allowance: "full", mode: {}, isRepeat: true })) repeated.push(run);
    return repeated;
  }

  /**
   * Called when `run` could not be repeated: from now on, runs get more time, or go one at a time. Returns a test for the
   * earlier runs that must be made again.
   */
  learnFrom(run: Run): (other: Run) => boolean {
    if (run.wasCutOff) {
      this.limits.lengthen();
      return (other: Run): boolean => other.wasCutOff;
    }
    this.wentSerial = true;
    return (other: Run): boolean => !other.wasAlone;
  }

  private async *start(requests: Iterable<Request>, batch: Batch): AsyncIterable<Run> {
    if (this.isOver) return;
    const isSerial = (): boolean =>
      batch.isSerial || this.wentSerial || (this.usesOneHost && batch.mode.inHost === true);
    const jobs = (): number => (isSerial() ? 1 : this.runner.jobs);
    const runs = inOrder(
      requests,
      jobs,
      this.options.signal,
      async (request, signal) => this.knownRun(request, batch) ?? this.run(request, batch, jobs() === 1, signal),
    );
    for await (const run of runs) {
      this.isOver = run.fault === "compile-error" || (run.fault !== undefined && run.endsCheck === true);
      if (run.input.length >= (this.largest?.input.length ?? 0)) this.largest = run;
      if (batch.mode.inHost && !batch.isRepeat) this.countHostTime(run);
      yield run;
      if (this.isOver) return;
    }
  }

  /** A proven hang is never waited for again. */
  private knownRun(request: Request, { mode, isRepeat }: Batch): Run | undefined {
    const isFirstTime = !isRepeat && request.earlierCall === undefined;
    const run = this.provenHang(request) ?? this.trialRuns.find(({ input }) => isFirstTime && input === request.input);
    return mode.realSleeps && run?.skippedSleep ? undefined : run;
  }

  private async run(request: Request, batch: Batch, wasAlone: boolean, signal: AbortSignal): Promise<Run> {
    const { runner } = this;
    const { input, earlierCall } = request;
    const { allowance, mode } = batch;
    const outcome = await this.limits.run(input, allowance, (limits) =>
      earlierCall !== undefined && runner.callInOneLoad
        ? runner.callInOneLoad([earlierCall, input], limits, signal, mode)
        : runner.run(input, limits, signal, mode),
    );
    const run = separateHabit(this.kata, { ...outcome, input, earlierCall, wasAlone });
    const isProof = run.endsCheck || (allowance === "full" && wasAlone && !mode.inHost);
    if (isProof && wasStopped(run) && mode.realSleeps === this.mode.realSleeps) this.addHang(run);
    return run;
  }

  private addHang(run: Run): void {
    this.hangs.set(keyOf(run), run);
    this.limits.expectHangs();
  }

  private countHostTime(run: Run): void {
    if (this.trialRuns.includes(run)) return;
    const [milliseconds, runs] = [this.hostTime.milliseconds + run.milliseconds, this.hostTime.runs + 1];
    this.hostTime = { milliseconds, runs };
    this.usesOneHost &&= milliseconds < WORTH_MORE_HOSTS.total || milliseconds / runs < WORTH_MORE_HOSTS.average;
  }
}

function keyOf({ input, earlierCall }: Request): string {
  return earlierCall === undefined ? input : `${earlierCall}\0${input}`;
}
