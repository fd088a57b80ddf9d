import type { ChildProcess, StdioOptions } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { sep } from "node:path";
import type { Readable, Writable } from "node:stream";
import { InputError, quote } from "@games/core-text";
import spawn from "cross-spawn";
import type { Job } from "../files/workspace";
import { JOB_VARIABLE, killAll, killGroup } from "./kill";
import { discardPipes, openPipes } from "./pipes";

/** What to start. */
export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  /** Variables to add to our own environment. */
  readonly env?: NodeJS.ProcessEnv | undefined;
  /** The file that is its standard input. Default: an empty input. */
  readonly stdinFile?: string | undefined;
  /** Send its standard error where its standard output goes. */
  readonly mergesOutput?: boolean | undefined;
  /** The file descriptor on which it reads what {@link Child.send} writes. */
  readonly requestFd?: 0 | 3 | undefined;
}

/** Where a child's output goes. */
export interface Listeners {
  stdout(chunk: Buffer): void;
  stderr(chunk: Buffer): void;
}

/** How many milliseconds its output may stay open after it has ended, before we look for what holds it. */
const GRACE = 100;

/** A running process. Whatever it starts ends with it. */
export class Child {
  /**
   * How it ended, such as `exit status 0` or `signal SIGSEGV`, once all its output has been read. Rejects with an
   * InputError `bad-command` if it could not be started.
   */
  readonly ended: Promise<string>;
  private readonly process: ChildProcess;
  private readonly requests: Writable | undefined;

  constructor(
    private readonly job: Job,
    { command: [file = "", ...args], cwd, env, stdinFile, mergesOutput, requestFd }: Launch,
    listeners: Listeners,
  ) {
    const pipes = openPipes(job.folder, job.platform);
    const [stdout = "pipe", stderr = "pipe"] = pipes.map(({ writer }) => writer);
    const stdin = stdinFile === undefined ? "ignore" : openSync(stdinFile, "r");
    const stdio: StdioOptions = [stdin, stdout, mergesOutput ? stdout : stderr];
    if (requestFd !== undefined) stdio[requestFd] = "pipe";
    try {
      this.process = spawn(file, args, {
        cwd,
        env: { ...process.env, ...env, [JOB_VARIABLE]: job.folder + sep },
        stdio,
        // As the leader of its own process group, it can be killed with all that it starts.
        detached: job.platform !== "win32",
        windowsHide: true,
      });
    } catch (error) {
      for (const { reader } of pipes) reader.destroy();
      throw cannotRun(file, error);
    } finally {
      for (const fd of [stdin, stdout, stderr]) if (typeof fd === "number") closeSync(fd);
    }
    job.pid = this.process.pid;
    this.requests = requestFd === undefined ? undefined : (this.process.stdio[requestFd] as Writable);
    // If it has ended, `ended` tells so.
    this.requests?.on("error", () => {});
    const outputs = [
      (pipes[0]?.reader ?? this.process.stdout)?.on("data", listeners.stdout),
      (pipes[1]?.reader ?? this.process.stderr)?.on("data", mergesOutput ? listeners.stdout : listeners.stderr),
    ].filter((output) => output !== undefined);
    this.ended = this.awaitEnd(file, outputs);
  }

  get isRunning(): boolean {
    return this.process.pid !== undefined && this.process.exitCode === null && this.process.signalCode === null;
  }

  send(text: string): void {
    this.requests?.write(text);
  }

  kill(): void {
    if (this.isRunning) killAll(this.job.folder, [this.process.pid as number], this.job.platform);
  }

  private async awaitEnd(file: string, outputs: readonly Readable[]): Promise<string> {
    const { folder, platform } = this.job;
    const drained = Promise.allSettled(outputs.map((output) => once(output, "close")));
    try {
      const [status, signal] = await once(this.process, "exit");
      this.job.pid = undefined;
      killGroup(this.process.pid as number, platform);
      if (!(await settlesWithin(drained, GRACE))) {
        killAll(folder, [], platform);
        if (!(await settlesWithin(drained, 10 * GRACE))) discardPipes(folder);
      }
      return signal === null ? `exit status ${status}` : `signal ${signal}`;
    } catch (error) {
      throw cannotRun(file, error);
    } finally {
      for (const stream of [...outputs, this.requests]) stream?.destroy();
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
