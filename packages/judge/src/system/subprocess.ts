import type { ChildProcess, StdioOptions } from "node:child_process";
import { once } from "node:events";
import { closeSync } from "node:fs";
import { sep } from "node:path";
import type { Readable } from "node:stream";
import { InputError, quote } from "@games/core-text";
import spawn from "cross-spawn";
import { describeExit } from "./exit";
import { JOB_VARIABLE, killAll, killGroup, killTree, startGroup } from "./kill";
import { discardPipes, openPipes } from "./pipes";
import { inheritedDescriptors } from "./sandbox";
import { type Activity, Stopwatch } from "./stopwatch";
import { excessOf, measureUsage } from "./usage";
import type { Job } from "./workspace";

/** What to start. */
export interface ProcessOptions {
  readonly command: readonly string[];
  readonly cwd: string;
  /** Variables to add to our own environment. */
  readonly env?: NodeJS.ProcessEnv | undefined;
  /** The file descriptor that is its standard input. Default: an empty input. */
  readonly stdinFd?: number | undefined;
  /** Send its standard error where its standard output goes. */
  readonly mergesOutput?: boolean | undefined;
  /** Its standard input is what {@link Subprocess.send} writes. */
  readonly takesRequests?: boolean | undefined;
  readonly memoryBytes?: number | undefined;
}

/** Where a subprocess's output goes. */
export interface OutputListeners {
  stdout(chunk: Buffer): void;
  stderr(chunk: Buffer): void;
}

/** How many milliseconds its output may stay open after it has ended, before we look for what holds it. */
const GRACE = 100;
const MEASURING_INTERVAL = 50;
const ERROR_CHUNKS = 8;
/** These would put colour codes into its output. */
const NOT_INHERITED = { FORCE_COLOR: undefined, CLICOLOR_FORCE: undefined, PYTHON_COLORS: undefined };

/** A running process. Whatever it starts ends with it. */
export class Subprocess {
  /**
   * How it ended, once all its output has been read: `exit status 0`, `signal SIGSEGV`, or a limit from usage.ts.
   * Rejects with an InputError `bad-command` or `no-sandbox` if it could not be started.
   */
  readonly ended: Promise<string>;
  private readonly process: ChildProcess;
  /** The limit for which it was killed. */
  private excess: string | undefined;
  private activity: Activity | undefined =
    process.platform === "linux" ? { milliseconds: 0, processors: 1 } : undefined;

  constructor(
    private readonly job: Job,
    { command, cwd, env, stdinFd, mergesOutput, takesRequests, memoryBytes }: ProcessOptions,
    listeners: OutputListeners,
  ) {
    const [file = "", ...args] = job.sandbox?.confine(command, cwd) ?? command;
    // The user's variables may hold secrets.
    const inherited = job.sandbox ? { PATH: process.env.PATH } : { ...process.env, ...NOT_INHERITED };
    const pipes = openPipes(job.root);
    const [stdout = "pipe", stderr = "pipe"] = pipes.map(({ writer }) => writer);
    const stdio: StdioOptions = [
      takesRequests ? "pipe" : (stdinFd ?? "ignore"),
      stdout,
      mergesOutput ? stdout : stderr,
    ];
    // Node.js cannot close a descriptor for a new process, but it can put another in its place.
    if (job.sandbox) for (const fd of inheritedDescriptors()) stdio[fd] = stdout;
    try {
      this.process = spawn(file, args, {
        cwd,
        env: { ...inherited, ...env, [JOB_VARIABLE]: job.folder + sep },
        stdio: [...stdio],
        // As the leader of its own process group, it can be killed with all that it starts.
        detached: process.platform !== "win32",
        windowsHide: true,
      });
    } catch (error) {
      for (const { reader } of pipes) reader.destroy();
      throw cannotRun(file, error);
    } finally {
      for (const fd of [stdout, stderr]) if (typeof fd === "number") closeSync(fd);
    }
    if (this.process.pid !== undefined) startGroup(this.process.pid);
    job.onProcess(this.process.pid);
    // A write fails if the process has ended, which `ended` reports.
    this.process.stdin?.on("error", () => {});
    const outputs = [
      (pipes[0]?.reader ?? this.process.stdout)?.on("data", listeners.stdout),
      (pipes[1]?.reader ?? this.process.stderr)?.on("data", mergesOutput ? listeners.stdout : listeners.stderr),
    ].filter((output) => output !== undefined);
    const measuring = setInterval(() => this.measure(memoryBytes), MEASURING_INTERVAL).unref();
    this.ended = this.awaitEnd(file, outputs).finally(() => clearInterval(measuring));
  }

  get isRunning(): boolean {
    return this.process.pid !== undefined && this.process.exitCode === null && this.process.signalCode === null;
  }

  send(text: string): void {
    this.process.stdin?.write(text);
  }

  /** Starts to time a run in this process. */
  stopwatch(limit: number, onLimit: () => void): Stopwatch {
    return new Stopwatch(limit, onLimit, () => this.activity);
  }

  kill(): void {
    if (this.isRunning) killTree(this.job.root, this.process);
  }

  private measure(memoryBytes: number | undefined): void {
    if (this.activity === undefined || !this.isRunning) return;
    const { sandbox } = this.job;
    const usage = measureUsage(this.process.pid as number, sandbox !== undefined);
    this.activity = usage;
    this.excess ??= excessOf(usage, sandbox, memoryBytes);
    if (this.excess !== undefined) this.kill();
  }

  private async awaitEnd(file: string, outputs: readonly Readable[]): Promise<string> {
    const { root, sandbox } = this.job;
    const drained = Promise.allSettled(outputs.map((output) => once(output, "close")));
    // Bubblewrap writes one error in several pieces.
    const firstChunks: Buffer[] = [];
    for (const output of outputs)
      output.on("data", (chunk) => firstChunks.length < ERROR_CHUNKS && firstChunks.push(chunk));
    try {
      const [status, signal] = await once(this.process, "exit").catch((error) =>
        Promise.reject(cannotRun(file, error)),
      );
      killGroup(this.process.pid as number);
      this.job.onProcess(undefined);
      if (!(await settlesWithin(drained, GRACE))) {
        killAll(root, []);
        if (!(await settlesWithin(drained, 10 * GRACE))) discardPipes(root);
      }
      if (signal === null) sandbox?.assertStarted(String(Buffer.concat(firstChunks)) || `exit status ${status}`);
      return this.excess ?? describeExit(status, signal, sandbox !== undefined);
    } finally {
      for (const stream of [...outputs, this.process.stdin]) stream?.destroy();
    }
  }
}

function settlesWithin(promise: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(false), milliseconds);
    promise.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

function cannotRun(file: string, error: unknown): InputError {
  const { code, message } = error as NodeJS.ErrnoException;
  const reason = code === "ENOENT" ? "no such command" : code === "EACCES" ? "it is not executable" : (code ?? message);
  return new InputError("bad-command", `cannot run ${quote(file)}: ${reason}`, {
    hint: "No shell is used. Give the interpreter and the file as separate words: -- python3 solution.py",
  });
}
