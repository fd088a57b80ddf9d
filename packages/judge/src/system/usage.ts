import { readdirSync, readFileSync } from "node:fs";
import type { Outcome } from "../core/runner";
import { readOrEmpty } from "./kill";
import type { Job } from "./workspace";

const MAX_GIBIBYTES = 2;
/** For a process in the sandbox. Threads count too. */
const MAX_PROCESSES = 256;
const INTERVAL = 50;

/** How a run ends at each limit, to follow "The program ended with". */
const TOO_MUCH_MEMORY = "too much memory in use";
const TOO_MANY_PROCESSES = "too many processes";

/**
 * On Linux, measures a process and its descendants until the returned function is called, and tells when they pass a
 * limit. The kernel's own limits would not do: they count reserved memory, of which the JVM, .NET, Go and sanitizers
 * take far more than they use; they do not say that they were met; and root is exempt from the one on processes.
 */
export function watchUsage(pid: number | undefined, job: Job, onExcess: (excess: string) => void): () => void {
  if (process.platform !== "linux" || pid === undefined) return () => {};
  const timer = setInterval(() => {
    const read = (path: string): string => readOrEmpty(() => readFileSync(`/proc/${path}`, "latin1"));
    const processes = new Set([String(pid)]);
    let [kibibytes, threads] = [0, 0];
    for (const each of processes) {
      kibibytes += memoryOf(read(`${each}/status`));
      for (const thread of readOrEmpty(() => readdirSync(`/proc/${each}/task`).join(" ")).match(/\d+/g) ?? []) {
        for (const child of read(`${each}/task/${thread}/children`).match(/\d+/g) ?? []) processes.add(child);
        threads++;
      }
      if (job.sandbox && Math.max(threads, processes.size) > MAX_PROCESSES) return onExcess(TOO_MANY_PROCESSES);
    }
    if (kibibytes > MAX_GIBIBYTES * 2 ** 20) onExcess(TOO_MUCH_MEMORY);
  }, INTERVAL).unref();
  return () => clearInterval(timer);
}

/** What a process uses, in KiB. Above 512 MiB, all that it has allocated counts, so it is stopped before it fills that. */
function memoryOf(status: string): number {
  const [used = 0, asked = 0] = [/^VmRSS:\s*(\d+)/m, /^VmData:\s*(\d+)/m].map((line) =>
    Number(line.exec(status)?.[1] ?? 0),
  );
  return used > 2 ** 19 ? Math.max(used, asked) : used;
}

/** Adds the cause to a run that was killed at one of these limits. */
export function withUsageNote<Ended extends Outcome>(outcome: Ended): Ended {
  const text = {
    [TOO_MUCH_MEMORY]: `A run may use ${MAX_GIBIBYTES} GiB of memory. Look for a loop that never ends, such as one that misses the end of its input.`,
    [TOO_MANY_PROCESSES]: `A run may have ${MAX_PROCESSES} processes and threads.`,
  }[outcome.exit];
  if (text === undefined) return outcome;
  return { ...outcome, fault: "crash", isOverMemory: true, notes: [{ kind: "cause", text }] };
}
