import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const END = Number.POSITIVE_INFINITY;
const REST_SECONDS = 2;

/**
 * A replay's time, in ticks. It starts by playing in a loop, until the user takes over. With reduced motion it never
 * starts by itself, and moves from tick to tick with nothing in between.
 */
export class ReplayClock {
  readonly speed: Signal<number> = signal(1);
  readonly isPlaying: ReadonlySignal<boolean> = computed(() => this.mode.value !== "paused");
  /** Infinite once a replay has finished, so that it stays at the end however the input changes. */
  readonly tick: ReadonlySignal<number> = computed(() => Math.floor(this.exact.value));
  private readonly mode = signal<"paused" | "playing" | "looping">(REDUCED_MOTION.matches ? "paused" : "looping");
  private readonly exact = signal(REDUCED_MOTION.matches ? END : 0);

  /** While `duration` is unknown, time stands still. */
  constructor(
    private readonly ticksPerSecond: number,
    private readonly duration: () => number | undefined,
  ) {}

  /** The time at which to draw a frame: the clock's, as far as the frame can show it. */
  timeIn({ tick, duration }: { readonly tick: number; readonly duration: number }): number {
    if (REDUCED_MOTION.matches || !this.isPlaying.value) return tick;
    return Math.max(tick, Math.min(this.exact.value, tick + 2, duration));
  }

  play(): void {
    this.set("playing", this.exact.value >= (this.duration() ?? END) ? 0 : this.exact.value);
  }

  pauseAt(tick: number): void {
    this.set("paused", tick);
  }

  /** Plays from a tick, to show the effect of a change. With reduced motion, it shows the end at once. */
  replay(from: number): void {
    if (REDUCED_MOTION.matches) this.pauseAt(END);
    else this.set("playing", from);
  }

  advance(milliseconds: number): void {
    const duration = this.duration();
    if (duration === undefined || !this.isPlaying.value) return;
    const pace = this.ticksPerSecond * this.speed.value;
    const next = this.exact.value + (milliseconds / 1000) * pace;
    if (this.mode.value === "looping") this.exact.value = next < duration + REST_SECONDS * pace ? next : 0;
    else if (next < duration) this.exact.value = next;
    else this.pauseAt(END);
  }

  private set(mode: "paused" | "playing", time: number): void {
    batch(() => {
      this.mode.value = mode;
      this.exact.value = time;
    });
  }
}
