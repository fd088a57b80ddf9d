const TICK = 50;
const LONGEST_TICK = 500;

/**
 * Times a run, leaving out any time for which this process was suspended, as by Ctrl-Z or a closed laptop. It adds up
 * short ticks, and a tick that comes far too late counts as an ordinary one.
 */
export class Stopwatch {
  private counted = 0;
  private lastTick = performance.now();
  private timer: NodeJS.Timeout | undefined;

  /** `limit` is in milliseconds, and may be `Infinity`. */
  constructor(
    private readonly limit: number,
    private readonly onLimit: () => void,
  ) {
    this.schedule();
  }

  /** Stops the stopwatch, and gives the milliseconds that it counted. */
  stop(): number {
    if (this.timer !== undefined) this.count();
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.counted;
  }

  private count(): void {
    const now = performance.now();
    this.counted += now - this.lastTick > LONGEST_TICK ? TICK : now - this.lastTick;
    this.lastTick = now;
  }

  private schedule(): void {
    this.timer = setTimeout(
      () => {
        this.count();
        if (this.counted < this.limit) return this.schedule();
        // Timers fire before waiting events are read, and one of those may be the end of the run.
        setImmediate(() => this.timer !== undefined && this.onLimit());
      },
      Math.min(TICK, this.limit - this.counted),
    );
  }
}
