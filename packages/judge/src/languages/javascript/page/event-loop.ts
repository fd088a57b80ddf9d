import { now } from "../../../hosts/reporter";

// Each run replaces the global `setTimeout` with our own, so the browser's is taken first.
const setRealTimeout = setTimeout.bind(globalThis);

const channel = new MessageChannel();

/** Waits until all pending promise callbacks have run. A timer would do too, but browsers make it take 4 ms. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(undefined);
  });
}

/** What Node.js returns from `setTimeout`. */
class Timer {
  keepsAlive = true;
  dueAt: number;

  constructor(
    readonly callback: () => void,
    readonly delay: number,
    readonly repeats: boolean,
  ) {
    this.dueAt = now() + delay;
  }

  ref(): this {
    this.keepsAlive = true;
    return this;
  }

  unref(): this {
    this.keepsAlive = false;
    return this;
  }
}

type Callback = (...args: unknown[]) => void;

/** The timers of one run. A program has finished when none is left, and none can outlast its case. */
export class EventLoop {
  private readonly timers = new Set<Timer>();

  /** The global functions of Node.js that use this loop. */
  readonly globals = {
    setTimeout: (callback: Callback, delay = 0, ...args: unknown[]): Timer => this.add(() => callback(...args), delay),
    setInterval: (callback: Callback, delay = 0, ...args: unknown[]): Timer =>
      this.add(() => callback(...args), delay, true),
    setImmediate: (callback: Callback, ...args: unknown[]): Timer => this.add(() => callback(...args)),
    clearTimeout: (timer: Timer): void => void this.timers.delete(timer),
    clearInterval: (timer: Timer): void => void this.timers.delete(timer),
    clearImmediate: (timer: Timer): void => void this.timers.delete(timer),
  };

  add(callback: () => void, delay = 0, repeats = false): Timer {
    const timer = new Timer(callback, Number(delay) || 0, repeats);
    this.timers.add(timer);
    return timer;
  }

  /** Gives each timer's callback when it is due, until none is left or the run is over. */
  async *callbacks(isOver: () => boolean, beforeWaiting: () => void): AsyncIterable<() => void> {
    for (;;) {
      // The browser reports a rejected promise in a task of its own, which the second wait lets through.
      await nextTask();
      if (this.timers.size === 0) await nextTask();
      const timers = [...this.timers];
      if (isOver() || !timers.some(({ keepsAlive }) => keepsAlive)) return;
      const timer = timers.reduce((first, other) => (other.dueAt < first.dueAt ? other : first));
      if (timer.dueAt > now()) {
        beforeWaiting();
        await new Promise((resolve) => setRealTimeout(resolve, timer.dueAt - now()));
      }
      if (timer.repeats) timer.dueAt = now() + timer.delay;
      else this.timers.delete(timer);
      yield timer.callback;
    }
  }
}
