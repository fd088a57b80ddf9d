import type { CallResult } from "../hosts/call";
import { LOG_KEPT, type RunEnding, type RunRequest, type WorkerMessage } from "./messages";

// A program may replace any global, so these are taken first.
export const send: (message: WorkerMessage) => void = postMessage.bind(globalThis);
export const now: () => number = performance.now.bind(performance);

const WRITES_SENT_AT_ONCE = 100;
const BATCH_MS = 50;

/**
 * Tells the page what happens in one run. Output is sent as it comes, because a worker that hangs is killed with all that
 * it holds. After the first writes it goes in batches, so that endless output cannot flood the page.
 */
export class RunReporter {
  hasEnded = false;
  private stdout = "";
  private stderr = "";
  private printed = 0;
  private writes = 0;
  private sentAt = 0;

  constructor(private readonly job: RunRequest) {}

  get isOverLimit(): boolean {
    return this.printed > this.job.limits.outputBytes;
  }

  /** Takes a write to standard output. A function's answer is what it returns, so what it prints is only logged. */
  print(text: string): void {
    if (this.job.call) this.log(text);
    else this.answer(text);
  }

  private answer(text: string): void {
    if (this.isOverLimit) return;
    this.stdout += text.slice(0, this.job.limits.outputBytes + 1 - this.printed);
    this.printed += text.length;
    this.sendIfDue();
  }

  log(text: string): void {
    this.stderr += text;
    if (this.stderr.length > 2 * LOG_KEPT) this.stderr = this.stderr.slice(-LOG_KEPT);
    this.sendIfDue();
  }

  beginCall(): void {
    [this.stderr, this.writes] = ["", 0];
    if (!this.hasEnded) send({ type: "calling" });
  }

  flush(): void {
    const { stdout, stderr } = this;
    if (!this.hasEnded && (stdout || stderr)) send({ type: "printed", stdout, stderr });
    [this.stdout, this.stderr, this.sentAt] = ["", "", now()];
  }

  /** Only the first ending counts, and nothing that is printed after it. */
  end(ending: RunEnding): void {
    if (this.hasEnded) return;
    this.flush();
    this.hasEnded = true;
    send({ type: "ended", ending: this.isOverLimit ? { ...ending, fault: "output-limit" } : ending });
  }

  /** Ends with what an evaluator has answered. */
  endWith({ returned, error, ...facts }: CallResult, fault: RunEnding["fault"] = error ? "crash" : undefined): void {
    if (returned !== undefined) this.answer(`${returned}\n`);
    if (error !== undefined) this.log(error);
    this.end({ ...facts, fault });
  }

  private sendIfDue(): void {
    if (this.writes++ < WRITES_SENT_AT_ONCE || now() - this.sentAt > BATCH_MS) this.flush();
  }
}
