import { InputError } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { JudgeOptions } from "./options";
import { type Limits, limitsFor, type Outcome, wasStopped } from "./runner";

/** How long a run may take: the time-out, or a limit that is only enough to tell that it probably hangs. */
export type Allowance = "full" | "short";

/** The options that limit a run. */
export type LimitOptions = Pick<JudgeOptions, "timeout" | "memoryBytes" | "outputBytes">;

/** An outcome, and whether a short limit ended it. Such a run may have been about to answer, so it is not judged. */
export type Timed<Ended extends Outcome> = Ended & { readonly wasCutOff: boolean };

const DEFAULT_TIMEOUT = 5000;
/** The short limit while no run has shown how long the program takes to start. */
const TIME_TO_START = 1000;
/** After that, it is this many times the longest run that has ended by itself. */
const SLOWEST_TIMES = 4;
/** But it is at least this, or a sixteenth of the time-out if that is less. */
const LEAST_SHORT_LIMIT = 300;
/** Runs that are cut off may take this share of one time-out in all. After that, optional runs that could hang are skipped. */
const SHARE_FOR_HANGS = 0.35;

/**
 * Decides how long each run of one program may take, in the trial and in the judge. Waiting out the time-out for every
 * run that hangs would take minutes. So most runs get a short limit, which follows the program's own speed.
 */
export class TimeLimits {
  readonly timeout: number;
  /** How long the slowest run that gave an answer took. */
  slowest = 0;
  /** Unknown until a run has ended by itself. */
  private learnedLimit: number | undefined;
  /** The time spent on runs that were cut off, and when the last one ended. Runs that overlap count once. */
  private hangs = { milliseconds: 0, endedAt: 0 };

  constructor(
    private readonly kata: Kata,
    private readonly options: LimitOptions,
  ) {
    this.timeout = options.timeout ?? DEFAULT_TIMEOUT;
  }

  /** Whether there is time for more runs that will probably hang, such as those that shrink a hang. */
  get hasTimeForHangs(): boolean {
    return this.hangs.milliseconds < SHARE_FOR_HANGS * this.timeout;
  }

  /**
   * Makes a run within its limits, and learns from it.
   *
   * @throws InputError `busy-machine`
   */
  async run<Ended extends Outcome>(
    input: string | undefined,
    allowance: Allowance,
    start: (limits: Limits) => Promise<Ended>,
  ): Promise<Timed<Ended>> {
    const { memoryBytes, outputBytes } = this.options;
    const limits = limitsFor(this.kata, input, allowance === "full" ? this.timeout : this.shortLimit);
    const outcome = await start({ ...limits, memoryBytes, outputBytes: outputBytes ?? limits.outputBytes });
    const isShort = limits.milliseconds < this.timeout;
    if (outcome.wasStarved && !isShort) throw busyMachine();
    this.learnFrom(outcome);
    if (isShort && wasStopped(outcome)) this.countHang(outcome.milliseconds);
    return { ...outcome, wasCutOff: isShort && outcome.fault === "time-out" && !outcome.endsCheck };
  }

  learnFrom(outcome: Outcome): void {
    if (wasStopped(outcome)) return;
    this.learnedLimit = Math.max(this.learnedLimit ?? this.leastLimit, SLOWEST_TIMES * outcome.milliseconds);
    if (outcome.fault === undefined) this.slowest = Math.max(this.slowest, outcome.milliseconds);
  }

  /** Called when a hang is proven. The program fails anyway, so no more time is allowed for a start that may be slow. */
  expectHangs(): void {
    this.learnedLimit ??= this.leastLimit;
  }

  /** Called when a run that was cut off turned out to be no hang. */
  lengthen(): void {
    this.learnedLimit = 2 * this.shortLimit;
    this.hangs.milliseconds = 0;
  }

  private get leastLimit(): number {
    return Math.min(LEAST_SHORT_LIMIT, this.timeout / 16);
  }

  private get shortLimit(): number {
    return Math.min(this.timeout, this.learnedLimit ?? TIME_TO_START);
  }

  private countHang(milliseconds: number): void {
    const now = performance.now();
    const added = Math.min(milliseconds, now - this.hangs.endedAt);
    this.hangs = { milliseconds: this.hangs.milliseconds + added, endedAt: now };
  }
}

function busyMachine(): InputError {
  const message = "the machine is too busy to time the program: it spent nine tenths of a run waiting for a processor";
  return new InputError("busy-machine", message, { hint: "Close other programs, and check again." });
}
