import { randomUUID } from "node:crypto";
import { StringDecoder } from "node:string_decoder";
import type { Limits, Outcome } from "../core/runner";
import type { TrialOutcome } from "../setup/trial";
import { LOG_KEPT } from "../system/execute";
import { type Launch, Subprocess } from "../system/subprocess";
import type { Job } from "../system/workspace";
import { asCall, type CallResult } from "./call";
import { withLastLine } from "./last-line";

interface HostMessage extends CallResult {
  /** The host has started. */
  readonly isReady?: boolean;
  /** The source has been loaded, and a call begins. */
  readonly isCalling?: boolean;
}

type UntimedOutcome = Omit<Outcome, "milliseconds">;

const START_LIMIT = 60_000;
/** How many milliseconds an aborted call may take to finish. That is usually cheaper than starting a new host. */
const ABORT_GRACE = 50;

/**
 * A long-lived process that calls a kata's function, and is replaced if it crashes or hangs. A request is a line with
 * a JSON list of cases. The host's output is the program's log, with messages in between: the marker, a JSON object
 * and a line end. Sharing one stream keeps each log with its own case.
 */
export class FunctionHost {
  private readonly marker = randomUUID();
  private child: Subprocess | undefined;
  private unread = "";
  private onMessage: ((message: HostMessage, log: string) => void) | undefined;
  private onEnd: ((exit: string) => void) | undefined;
  private onFailure: ((error: unknown) => void) | undefined;

  constructor(
    private readonly job: Job,
    private readonly launch: Launch,
  ) {}

  /** Loads the source afresh, calls its function on each input in turn, and gives the last call's outcome. */
  async call(inputs: readonly string[], limits: Limits, signal: AbortSignal): Promise<TrialOutcome> {
    signal.throwIfAborted();
    const isWarm = this.child?.isRunning;
    if (!isWarm) await this.child?.ended;
    const child = isWarm ? (this.child as Subprocess) : this.start();
    let fault: Outcome["fault"];
    const stop = (reason: Outcome["fault"]): void => {
      fault ??= reason;
      child.kill();
    };
    // Starting the host is not the program's time.
    let stopwatch = child.stopwatch(isWarm ? limits.milliseconds : START_LIMIT, () => stop("time-out"));
    let grace: NodeJS.Timeout | undefined;
    const abort = (): void => {
      grace = setTimeout(() => child.kill(), ABORT_GRACE);
    };
    signal.addEventListener("abort", abort);

    let wasCalled = false;
    const outcome = await new Promise<UntimedOutcome>((resolve, reject) => {
      // Only the result keeps its log. The rest is what the file's own tests, or an earlier call, printed.
      this.onMessage = ({ isReady, isCalling, ...result }, log): void => {
        if (isCalling) wasCalled = true;
        if (isCalling || fault !== undefined) return;
        if (isReady) {
          stopwatch.stop();
          stopwatch = child.stopwatch(limits.milliseconds, () => stop("time-out"));
        } else resolve(outcomeOf(result, log, limits));
      };
      this.onEnd = (exit) =>
        resolve({ fault: fault ?? "crash", exit, stdout: "", stderr: this.unread.slice(-LOG_KEPT) });
      this.onFailure = reject;
      child.send(`${JSON.stringify(inputs)}\n`);
    }).finally(() => {
      stopwatch.stop();
      clearTimeout(grace);
      signal.removeEventListener("abort", abort);
    });
    const call = asCall(withLastLine(this.job, { ...outcome, ...stopwatch.stop() }), wasCalled);
    signal.throwIfAborted();
    return call;
  }

  /** Ends the process, so that its job can run another. */
  async stop(): Promise<void> {
    this.child?.kill();
    await this.child?.ended;
  }

  private start(): Subprocess {
    const decoder = new StringDecoder();
    const read = (chunk: Buffer): void => this.read(decoder.write(chunk));
    const launch = { ...this.launch, command: [...this.launch.command, this.marker], mergesOutput: true };
    this.unread = "";
    this.child = new Subprocess(this.job, launch, { stdout: read, stderr: read });
    this.child.ended.then(
      (exit) => this.onEnd?.(exit),
      (error) => this.onFailure?.(error),
    );
    return this.child;
  }

  private read(text: string): void {
    this.unread += text;
    for (;;) {
      const start = this.unread.indexOf(this.marker);
      const end = this.unread.indexOf("\n", start);
      if (start === -1) this.unread = this.unread.slice(-LOG_KEPT);
      if (start === -1 || end === -1) return;
      const [log, message] = [this.unread.slice(0, start), this.unread.slice(start + this.marker.length, end)];
      this.unread = this.unread.slice(end + 1);
      this.onMessage?.(JSON.parse(message), log.slice(-LOG_KEPT));
    }
  }
}

function outcomeOf({ returned, error, ...facts }: CallResult, log: string, limits: Limits): UntimedOutcome {
  if (error !== undefined) {
    return { ...facts, fault: "crash", exit: "an error", stdout: "", stderr: (log + error).slice(-LOG_KEPT) };
  }
  const stdout = returned === undefined ? "" : `${returned}\n`;
  const fault = stdout.length > limits.outputBytes ? "output-limit" : undefined;
  return { ...facts, fault, exit: "exit status 0", stdout, stderr: log };
}
