import { closeSync, fstatSync, openSync, readSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { decode } from "@games/core-text/decode";
import type { Limits, Outcome } from "../core/runner";
import type { TrialOutcome } from "../setup/trial";
import { overwrite } from "./overwrite";
import { type ProcessOptions, Subprocess } from "./subprocess";
import { withUsageNote } from "./usage";
import type { Job } from "./workspace";

/** How much of standard error, or of a function's log, is kept. */
export const LOG_KEPT = 16_384;

/** Runs a process with this text as its standard input. That is a file, which `/dev/stdin` can open and which never blocks. */
export async function executeOn(
  stdin: string,
  job: Job,
  options: ProcessOptions,
  limits: Limits,
  signal: AbortSignal,
): Promise<TrialOutcome> {
  const file = join(job.root, "input.txt");
  const bytes = Buffer.from(stdin);
  overwrite(file, stdin);
  utimesSync(file, 0, new Date());
  const stdinFd = openSync(file, "r");
  try {
    const outcome = await execute(job, { ...options, stdinFd }, limits, signal);
    // The process shared our position in the file, unless it opened `/dev/stdin`. Then only the access time shows it.
    const readStdin = fstatSync(stdinFd).atimeMs > 0 || readSync(stdinFd, bytes, 0, bytes.length, null) < bytes.length;
    return { ...outcome, readStdin };
  } finally {
    closeSync(stdinFd);
  }
}

/** Runs a process to its end, or to one of its limits. */
export async function execute(
  job: Job,
  options: ProcessOptions,
  limits: Limits,
  signal: AbortSignal,
): Promise<Outcome> {
  signal.throwIfAborted();
  const { memoryBytes } = limits;
  const stdout: Buffer[] = [];
  let size = 0;
  let stderr = Buffer.alloc(0);
  let fault: Outcome["fault"];
  const stop = (reason: Outcome["fault"]): void => {
    if (fault === undefined) child.kill();
    fault ??= reason;
  };
  const child = new Subprocess(
    job,
    { ...options, memoryBytes },
    {
      stdout(chunk: Buffer): void {
        if (size <= limits.outputBytes) stdout.push(chunk);
        size += chunk.length;
        if (size > limits.outputBytes) stop("output-limit");
      },
      stderr(chunk: Buffer): void {
        stderr = Buffer.concat([stderr, chunk]).subarray(-LOG_KEPT);
      },
    },
  );
  const stopwatch = child.stopwatch(limits.milliseconds, () => child.isRunning && stop("time-out"));
  const abort = (): void => child.kill();
  signal.addEventListener("abort", abort);
  const exit = await child.ended.finally(() => {
    stopwatch.stop();
    signal.removeEventListener("abort", abort);
  });
  signal.throwIfAborted();
  const outcome: Outcome = {
    fault: fault ?? (exit === "exit status 0" ? undefined : "crash"),
    exit,
    stdout: decode(Buffer.concat(stdout)),
    stderr: decode(stderr),
    ...stopwatch.stop(),
  };
  return withUsageNote(outcome, memoryBytes);
}
