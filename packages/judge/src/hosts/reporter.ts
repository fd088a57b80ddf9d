import { Log } from "./log";
import type { Ending, HostMessage, RunRequest } from "./protocol";

// A program may replace any global, so these are taken first.
export const send: (message: HostMessage) => void = postMessage.bind(globalThis);
export const now: () => number = performance.now.bind(performance);

const WRITES_SENT_AT_ONCE = 100;
const BATCH_MS = 50;

/**
 * A worker's side of one run. Output is sent as it comes, because a worker that hangs is killed with all that it holds.
 * After the first writes it goes in batches, so that endless output cannot flood the page.
 */
export class RunReporter {
  hasEnded = false;
  private stdout = "";
  private stderr = new Log();
  private printed = 0;
  private writes = 0;
  private sentAt = 0;

  constructor(private readonly request: RunRequest) {}

  get isOverLimit(): boolean {
    return this.printed > this.request.limits.outputBytes;
  }

  /** Takes a write to standard output. What a function prints is only logged, and so has no limit. */
  print(text: string): void {
    if (this.request.call) this.log(text);
    else if (!this.isOverLimit) {
      this.stdout += text.slice(0, this.request.limits.outputBytes + 1 - this.printed);
      this.printed += text.length;
      this.sendIfDue();
    }
  }

  log(text: string): void {
    this.stderr.add(text);
    this.sendIfDue();
  }

  beginCall(): void {
    [this.stderr, this.writes] = [new Log(), 0];
    send({ type: "calling" });
  }

  flush(): void {
    const [stdout, log] = [this.stdout, this.stderr.ends];
    if (!this.hasEnded && (stdout || log.head)) send({ type: "printed", stdout, log });
    [this.stdout, this.stderr, this.sentAt] = ["", new Log(), now()];
  }

  end(ending: Ending): void {
    if (this.hasEnded) return;
    this.flush();
    this.hasEnded = true;
    send({ ...ending, type: "ended" });
  }

  private sendIfDue(): void {
    if (this.writes++ < WRITES_SENT_AT_ONCE || now() - this.sentAt > BATCH_MS) this.flush();
  }
}
