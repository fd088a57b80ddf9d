import { type ChildProcess, spawn } from "node:child_process";
import { InputError, quote } from "@games/core-text";
import { decode } from "@games/core-text/decode";
import pidtree from "pidtree";
import type { Limits, Outcome } from "../core/runner";
import type { Program } from "./program";
import { type Stage, withStage } from "./stage";

const STDERR_KEPT = 16_384;

/** Runs a program on one input. However it ends, no process or file of it remains when this settles. */
export function execute(program: Program, input: string, limits: Limits, signal: AbortSignal): Promise<Outcome> {
  return withStage(program, input, (stage) => supervise(stage, limits, signal));
}

async function supervise({ command, cwd, stdin }: Stage, limits: Limits, signal: AbortSignal): Promise<Outcome> {
  signal.throwIfAborted();
  const [file = "", ...args] = command;
  const started = performance.now();
  // As the leader of its own process group, it can be killed with all that it starts.
  const child = spawn(file, args, { cwd, detached: process.platform !== "win32" });
  const stdout: Buffer[] = [];
  let size = 0;
  let stderr = Buffer.alloc(0);
  let fault: Outcome["fault"];
  let killing: Promise<void> | undefined;
  const stop = (reason?: Outcome["fault"]): void => {
    fault ??= reason;
    killing ??= killTree(child);
  };
  const abort = (): void => stop();
  const timer = setTimeout(() => stop(hasExited(child) ? undefined : "time-out"), limits.milliseconds);
  signal.addEventListener("abort", abort);

  child.stdout.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > limits.outputBytes) stop("output-limit");
    if (size - chunk.length <= limits.outputBytes) stdout.push(chunk);
  });
  child.stderr.on("data", (chunk: Buffer) => {
    stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_KEPT);
  });
  // A program need not read its input.
  child.stdin.on("error", () => {});
  child.stdin.end(stdin);
  // Whatever it leaves running would hold its output open.
  child.on("exit", () => killGroup(child));

  try {
    await new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new InputError(
      "bad-command",
      `cannot run ${quote(file)}: ${isMissing ? "no such command" : "it is not executable"}`,
      {
        hint: "No shell is used. Give the interpreter and the file as separate words: -- python3 solution.py",
      },
    );
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
    await killing;
  }
  signal.throwIfAborted();
  return {
    fault: fault ?? (child.exitCode === 0 ? undefined : "crash"),
    exit: child.signalCode === null ? `exit status ${child.exitCode}` : `signal ${child.signalCode}`,
    stdout: decode(Buffer.concat(stdout)),
    stderr: decode(stderr),
    milliseconds: performance.now() - started,
  };
}

function hasExited({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode !== null || signalCode !== null;
}

async function killTree(child: ChildProcess): Promise<void> {
  child.stdout?.pause();
  const isRunning = child.pid !== undefined && !hasExited(child);
  // A descendant may have left the group, and can be found only while its parents live.
  const descendants = isRunning ? await pidtree(child.pid as number).catch((): number[] => []) : [];
  for (const pid of descendants) kill(pid);
  killGroup(child);
  child.kill("SIGKILL");
  child.stdout?.destroy();
  child.stderr?.destroy();
}

function killGroup({ pid }: ChildProcess): void {
  if (pid !== undefined) kill(-pid);
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
