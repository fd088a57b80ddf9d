import { asCall } from "../hosts/call";
import type { TrialOutcome } from "../setup/trial";
import { LOG_KEPT, type RunEnding, type RunRequest, TIMEOUT, type WorkerMessage } from "./messages";

/** A worker with files to fetch reports the share of them that has arrived. */
export type LoadingStatus =
  { readonly type: "loading"; readonly share?: number } | { readonly type: "ready" | "failed" };

/** How long a program may go on after its result is known, as by catching what `process.exit` throws. */
const UNWINDING_MS = 250;

/** Runs the visitor's code in a worker, one job at a time, and replaces the worker when it must. */
export class Interpreter {
  /** Hears how the loading of each worker goes. */
  onStatus: (status: LoadingStatus) => void = () => {};
  private worker: Worker | undefined;
  private loading: Promise<void> | undefined;
  private onMessage: (message: WorkerMessage) => void = () => {};
  private queue: Promise<unknown> = Promise.resolve();

  /**
   * @param killAfter - Only for a worker that is slow to start, and stops its own loops: after how many milliseconds it
   * is killed anyway, which ends the check. Any other worker is killed at each run's limit, and replaced.
   */
  constructor(
    private readonly startWorker: () => Worker,
    private readonly killAfter?: number,
  ) {}

  /** Starts a worker, unless there is one. If it cannot load, `onStatus` is told, and another call tries again. */
  load(): Promise<void> {
    this.loading ??= new Promise((resolve) => {
      this.onStatus({ type: "loading" });
      this.onMessage = (message: WorkerMessage): void => {
        if (message.type === "loading") {
          this.onStatus(message);
          return;
        }
        if (message.type !== "ready") this.kill();
        this.onStatus({ type: message.type === "ready" ? "ready" : "failed" });
        resolve();
      };
      this.worker = this.startWorker();
      this.worker.onmessage = ({ data }: MessageEvent<WorkerMessage>): void => this.onMessage(data);
      this.worker.onerror = (): void => this.onMessage({ type: "broken" });
    });
    return this.loading;
  }

  run(job: RunRequest, signal: AbortSignal): Promise<TrialOutcome> {
    const call = this.queue.then(async () => {
      signal.throwIfAborted();
      await this.load();
      signal.throwIfAborted();
      if (this.worker === undefined) throw new Error("the language could not be loaded");
      return this.execute(this.worker, job, signal);
    });
    this.queue = call.catch(() => {});
    return call;
  }

  private execute(worker: Worker, job: RunRequest, signal: AbortSignal): Promise<TrialOutcome> {
    const isQuickToStart = this.killAfter === undefined;
    const run = new RunRecord();
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        this.onMessage = (): void => {};
        resolve(job.call ? asCall(run.outcome(), run.wasCalled) : run.outcome());
      };
      const giveUp = (): void => {
        run.end({ fault: "time-out", isLast: !isQuickToStart });
        this.kill();
        finish();
      };
      const giveUpAfter = (milliseconds: number): void => {
        clearTimeout(timer);
        timer = setTimeout(giveUp, this.killAfter ?? milliseconds);
      };
      this.onMessage = (message: WorkerMessage): void => {
        run.take(message);
        if (message.type === "started") giveUpAfter(job.limits.milliseconds);
        else if (message.type === "ended") giveUpAfter(UNWINDING_MS);
        else if (message.type === "ready") finish();
        else if (message.type === "broken") giveUp();
      };
      // A worker that is slow to start is left to reach its own deadline.
      if (isQuickToStart) signal.addEventListener("abort", giveUp);
      worker.postMessage(job);
    });
  }

  private kill(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = this.loading = undefined;
  }
}

/** What the worker has reported about one run. */
class RunRecord {
  wasCalled = false;
  private readStdin = false;
  private stdout = "";
  private stderr = "";
  private startedAt = performance.now();
  private ended: (RunEnding & { readonly milliseconds: number }) | undefined;

  take(message: WorkerMessage): void {
    if (message.type === "started") this.startedAt = performance.now();
    else if (message.type === "calling") [this.stderr, this.wasCalled] = ["", true];
    else if (message.type === "read-stdin") this.readStdin = true;
    else if (message.type === "ended") this.end(message.ending);
    else if (message.type === "broken") this.end({ fault: "crash", isLast: true });
    else if (message.type === "printed") {
      this.stdout += message.stdout;
      this.stderr = (this.stderr + message.stderr).slice(-LOG_KEPT);
    }
  }

  /** Only the first ending counts. */
  end(ending: RunEnding): void {
    this.ended ??= { ...ending, milliseconds: performance.now() - this.startedAt };
  }

  outcome(): TrialOutcome {
    const { stdout, stderr, ended = { fault: undefined, milliseconds: 0 } } = this;
    // Python says only at the end whether it has read its input. If it was killed, we must not claim that it has not.
    const readStdin = this.readStdin || this.ended?.isLast === true;
    return { ...ended, exit: ended.exit ?? "an error", stdout, stderr, readStdin };
  }
}

/** Runs JavaScript and TypeScript. */
export const scriptInterpreter: Interpreter = new Interpreter(
  () => new Worker(new URL("./javascript/worker.ts", import.meta.url), { type: "module" }),
);

export const pythonInterpreter: Interpreter = new Interpreter(
  () => new Worker(new URL("./python/worker.ts", import.meta.url), { type: "module" }),
  TIMEOUT + 2000,
);
