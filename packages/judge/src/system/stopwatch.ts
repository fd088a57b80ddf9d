import type { Outcome } from "../core/runner";

/** What a process and its descendants are doing. */
export interface Activity {
  /** The processor time that they have used so far. */
  readonly milliseconds: number;
  /** How many processors they would be using now, on an idle machine. With 0, they are asleep or waiting. */
  readonly processors: number;
}

/** What a stopwatch measured. */
export type Timing = Pick<Outcome, "milliseconds" | "wasWaiting" | "wasStarved">;

const TICK = 50;
const LONGEST_TICK = 500;
/** A run is given up when this many times its limit have passed, however little of that was its own. */
const PATIENCE = 10;
/** Any machine may be held up for a moment, so a shorter limit gets as much patience as this one. */
const SHORTEST_PATIENT_LIMIT = 1000;

/**
 * Measures how long a run would have taken on an idle machine. At each tick, it adds the processor time that the run has
 * used since the last one, and the whole tick if the run is asleep. So a run that gets a quarter of a processor may take
 * four times its limit. Where the system does not tell us a run's activity, every tick counts.
 *
 * A tick that comes far too late counts as an ordinary one: this process was suspended, as by Ctrl-Z or a closed laptop.
 */
export class Stopwatch {
  private counted = 0;
  private asleep = 0;
  private elapsed = 0;
  private lastTick = performance.now();
  private lastActivity: Activity | undefined;
  private atLimit: Omit<Timing, "milliseconds"> | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** `limit` is in milliseconds, and may be `Infinity`. */
  constructor(
    private readonly limit: number,
    private readonly onLimit: () => void,
    private readonly activity: () => Activity | undefined,
  ) {
    this.lastActivity = activity();
    this.schedule();
  }

  stop(): Timing {
    if (this.timer !== undefined && this.atLimit === undefined) this.count();
    clearTimeout(this.timer);
    this.timer = undefined;
    return { milliseconds: this.counted, ...this.atLimit };
  }

  private count(): void {
    const [now, before, activity] = [performance.now(), this.lastActivity, this.activity()];
    const tick = now - this.lastTick > LONGEST_TICK ? TICK : now - this.lastTick;
    [this.lastTick, this.lastActivity] = [now, activity];
    this.elapsed += tick;
    if (activity === undefined || before === undefined) {
      this.counted += tick;
      return;
    }
    const worked = Math.max(0, activity.milliseconds - before.milliseconds) / Math.max(1, activity.processors);
    const slept = activity.processors === 0 ? tick : 0;
    this.asleep += slept;
    // The activity is measured at other moments than the ticks, so a run that ends within one tick gets all its time.
    this.counted = Math.min(this.elapsed, Math.max(this.counted + worked + slept, Math.min(this.elapsed, TICK)));
  }

  private schedule(): void {
    this.timer = setTimeout(
      () => {
        this.count();
        const hasTimeLeft = this.counted < this.limit;
        if (hasTimeLeft && this.elapsed < PATIENCE * Math.max(this.limit, SHORTEST_PATIENT_LIMIT))
          return this.schedule();
        // Timers fire before waiting events are read, and one of those may be the end of the run.
        setImmediate(() => {
          if (this.timer === undefined) return;
          this.atLimit = hasTimeLeft ? { wasStarved: true } : { wasWaiting: this.asleep > this.counted / 2 };
          this.onLimit();
        });
      },
      Math.min(TICK, this.limit - this.counted),
    );
  }
}
