import type { TrialOutcome } from "../setup/trial";
import type { HostMessage, RunRequest } from "./protocol";
import { RunRecord } from "./run-record";

/** A worker with files to fetch reports the share of them that has arrived. */
export type LoadingStatus =
  { readonly type: "loading"; readonly share?: number } | { readonly type: "ready" | "failed" };

/** How long a program may go on after its result is known, as by catching what `process.exit` throws. */
const UNWINDING_MS = 250;

/** A host that is a worker of the page. It serves one request at a time, and is replaced when it must be. */
export class WorkerHost {
  /** Hears how the loading of each worker goes. */
  onStatus: (status: LoadingStatus) => void = () => {};
  private worker: Worker | undefined;
  private loading: Promise<void> | undefined;
  private onMessage: (message: HostMessage) => void = () => {};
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
      this.onMessage = (message: HostMessage): void => {
        if (message.type === "loading") {
          this.onStatus(message);
          return;
        }
        if (message.type !== "ready") this.kill();
        this.onStatus({ type: message.type === "ready" ? "ready" : "failed" });
        resolve();
      };
      this.worker = this.startWorker();
      this.worker.onmessage = ({ data }: MessageEvent<HostMessage>): void => this.onMessage(data);
      this.worker.onerror = (): void => this.onMessage({ type: "broken" });
    });
    return this.loading;
  }

  run(request: RunRequest, signal: AbortSignal): Promise<TrialOutcome> {
    const call = this.queue.then(async () => {
      signal.throwIfAborted();
      await this.load();
      signal.throwIfAborted();
      if (this.worker === undefined) throw new Error("the language could not be loaded");
      return this.execute(this.worker, request, signal);
    });
    this.queue = call.catch(() => {});
    return call;
  }

  private execute(worker: Worker, request: RunRequest, signal: AbortSignal): Promise<TrialOutcome> {
    const isQuickToStart = this.killAfter === undefined;
    const record = new RunRecord(request.call !== undefined, request.limits);
    let startedAt = performance.now();
    let endedAt: number | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        this.onMessage = (): void => {};
        resolve({ ...record.outcome(), milliseconds: (endedAt ?? performance.now()) - startedAt });
      };
      const giveUp = (): void => {
        record.end({ fault: "time-out", endsCheck: !isQuickToStart });
        this.kill();
        finish();
      };
      const giveUpAfter = (milliseconds: number): void => {
        clearTimeout(timer);
        timer = setTimeout(giveUp, this.killAfter ?? milliseconds);
      };
      this.onMessage = (message: HostMessage): void => {
        record.take(message);
        if (message.type === "started") {
          startedAt = performance.now();
          giveUpAfter(request.limits.milliseconds);
        } else if (message.type === "ended") {
          endedAt = performance.now();
          giveUpAfter(UNWINDING_MS);
        } else if (message.type === "broken") {
          record.end({ fault: "crash", endsCheck: true });
          giveUp();
        } else if (message.type === "ready") finish();
      };
      // A worker that is slow to start is left to reach its own deadline.
      if (isQuickToStart) signal.addEventListener("abort", giveUp);
      worker.postMessage(request);
    });
  }

  private kill(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = this.loading = undefined;
  }
}
