import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Limits } from "../core/runner";
import type { TrialOutcome } from "../setup/trial";
import { overwrite } from "../system/overwrite";
import type { Timing } from "../system/stopwatch";
import { type ProcessOptions, Subprocess } from "../system/subprocess";
import type { Job } from "../system/workspace";
import { MarkedOutput } from "./marked-output";
import type { HostMessage } from "./protocol";
import { withRunNotes } from "./run-notes";
import { RunRecord } from "./run-record";

const START_LIMIT = 60_000;
/** How many milliseconds an aborted run may take to finish. That is usually cheaper than starting a new host. */
const ABORT_GRACE = 50;

/** A host that is a process, as protocol.ts describes it. It serves one request at a time, and is replaced when it ends. */
export class ProcessHost {
  /** Whether the latest process has ended without being killed. */
  hasExited = false;
  private child: Subprocess | undefined;
  /** Once it is being killed, it takes no more requests, whatever it still says. */
  private state: "busy" | "ready" | "ending" = "ending";
  private record: RunRecord | undefined;
  /** Hears that the process is ready, or else how it has ended. */
  private waiter: { resolve(exit?: string): void; reject(error: unknown): void } | undefined;

  constructor(
    private readonly job: Job,
    private readonly launch: ProcessOptions,
  ) {}

  /** Whether the next request needs no new process. */
  private get isAlive(): boolean {
    return this.state !== "ending" && this.child?.isRunning === true;
  }

  /** Runs the whole program. */
  run(stdin: string, args: readonly string[], limits: Limits, signal: AbortSignal): Promise<TrialOutcome> {
    const file = join(this.job.root, "input.txt");
    overwrite(file, stdin);
    return this.request("run", [file, ...args], limits, signal);
  }

  /** Loads the source afresh, calls its function on each input in turn, and gives the last call's outcome. */
  call(inputs: readonly string[], limits: Limits, signal: AbortSignal): Promise<TrialOutcome> {
    return this.request("call", inputs, limits, signal);
  }

  /** Starts the process, unless it is alive. A request does that by itself, but then has to wait for it. */
  async start({ memoryBytes }: Limits): Promise<Subprocess> {
    if (this.isAlive) return this.child as Subprocess;
    await this.child?.ended;
    const marker = randomUUID();
    const output = new MarkedOutput(marker, {
      take: (message) => this.take(message),
      write: (stream, text) => {
        this.record?.write(stream, text);
        if (this.record?.isOverLimit) this.kill();
      },
    });
    const child = new Subprocess(
      this.job,
      { ...this.launch, command: [...this.launch.command, marker], takesRequests: true, memoryBytes },
      { stdout: (chunk) => output.add("stdout", chunk), stderr: (chunk) => output.add("stderr", chunk) },
    );
    [this.child, this.state, this.hasExited] = [child, "busy", false];
    child.ended.then(
      (exit) => {
        [this.hasExited, this.state] = [this.state !== "ending", "ending"];
        output.close();
        this.waiter?.resolve(exit);
      },
      (error) => this.waiter?.reject(error),
    );
    return child;
  }

  async stop(): Promise<void> {
    this.kill();
    await this.child?.ended;
  }

  private kill(): void {
    if (this.state === "ending") return;
    this.state = "ending";
    this.child?.kill();
  }

  private take(message: HostMessage): void {
    this.record?.take(message);
    if (message.type !== "ready" || this.state === "ending") return;
    this.state = "ready";
    this.waiter?.resolve();
  }

  private async request(
    verb: "run" | "call",
    words: readonly string[],
    limits: Limits,
    signal: AbortSignal,
  ): Promise<TrialOutcome> {
    signal.throwIfAborted();
    const child = await this.start(limits);
    const record = new RunRecord(verb === "call", limits);
    this.record = record;
    let grace: NodeJS.Timeout | undefined;
    const abort = (): void => {
      grace = setTimeout(() => this.kill(), ABORT_GRACE);
    };
    signal.addEventListener("abort", abort);
    try {
      // Starting the host is not the program's time.
      let timing = this.state === "ready" ? { milliseconds: 0 } : await this.untilReady(child, record, START_LIMIT);
      if (this.state === "ready") {
        this.state = "busy";
        child.send(`${[verb, ...words.map((word) => Buffer.from(word).toString("base64"))].join(" ")}\n`);
        timing = await this.untilReady(child, record, limits.milliseconds);
      }
      const outcome = withRunNotes(this.job, { ...record.outcome(), ...timing });
      signal.throwIfAborted();
      return outcome;
    } finally {
      this.record = undefined;
      clearTimeout(grace);
      signal.removeEventListener("abort", abort);
    }
  }

  /** Waits until the process is ready or has ended, and gives the time that this took. */
  private async untilReady(child: Subprocess, record: RunRecord, limit: number): Promise<Timing> {
    let isLate = false;
    const stopwatch = child.stopwatch(limit, () => {
      isLate = true;
      this.kill();
    });
    const exit = await new Promise<string | undefined>((resolve, reject) => {
      this.waiter = { resolve, reject };
    }).finally(() => stopwatch.stop());
    if (exit !== undefined) {
      const hasSucceeded = exit === "exit status 0" && !record.isCall;
      record.end({ fault: isLate ? "time-out" : hasSucceeded ? undefined : "crash" }, exit);
    }
    return stopwatch.stop();
  }
}
