import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Outcome } from "../core/runner";
import { readOrEmpty } from "./kill";
import type { Sandbox } from "./sandbox";
import { DISK_LIMIT } from "./sandbox-disk";
import type { Activity } from "./stopwatch";

/** What a process and its descendants use. */
export interface Usage extends Activity {
  readonly residentBytes: number;
  /** The same, but a process that uses over 512 MiB counts with all that it has allocated, before it fills that. */
  readonly expectedBytes: number;
  readonly threads: number;
  readonly processes: ReadonlySet<string>;
}

const MAX_GIBIBYTES = 2;
/** For a process in the sandbox. Threads count too. */
const MAX_PROCESSES = 256;
/** The unit of times in /proc, which is the same on every Linux that Node.js runs on. */
const CLOCK_TICK = 10;
const PROCESSORS = availableParallelism();

/** How a run ends at each limit, to follow "The program ended with". */
const TOO_MUCH_MEMORY = "too much memory in use";
const TOO_MANY_PROCESSES = "too many processes";
const TOO_MUCH_WRITTEN = "too much written to files";

/** Measures a process and its descendants, on Linux. The files are described in proc(5). */
export function measureUsage(pid: number, isSandboxed: boolean): Usage {
  const read = (path: string): string => readOrEmpty(() => readFileSync(`/proc/${path}`, "latin1"));
  const statOf = (path: string): string[] => (read(`${path}/stat`).split(") ").at(-1) as string).split(" ");
  const processes = new Set([String(pid)]);
  const usage = { milliseconds: 0, processors: 0, residentBytes: 0, expectedBytes: 0, threads: 0, processes };
  for (const each of processes) {
    const status = read(`${each}/status`);
    const bytesOf = (line: RegExp): number => 1024 * Number(line.exec(status)?.[1] ?? 0);
    const resident = bytesOf(/^VmRSS:\s*(\d+)/m);
    usage.residentBytes += resident;
    usage.expectedBytes += resident > 2 ** 29 ? Math.max(resident, bytesOf(/^VmData:\s*(\d+)/m)) : resident;
    // Its own time in user and kernel mode, and that of its children that have ended.
    for (const ticks of statOf(each).slice(11, 15)) usage.milliseconds += CLOCK_TICK * Number(ticks);
    for (const thread of readOrEmpty(() => readdirSync(`/proc/${each}/task`).join(" ")).match(/\d+/g) ?? []) {
      for (const child of read(`${each}/task/${thread}/children`).match(/\d+/g) ?? []) processes.add(child);
      // It is running, or is held up by the machine: it waits for a processor or for the disk.
      if (/^[RD]$/.test(statOf(`${each}/task/${thread}`)[0] as string)) usage.processors++;
      usage.threads++;
    }
    if (isSandboxed && processes.size > MAX_PROCESSES) return { ...usage, threads: processes.size };
    if (isSandboxed && usage.threads > MAX_PROCESSES) break;
  }
  return { ...usage, processors: Math.min(usage.processors, PROCESSORS) };
}

/**
 * The limit that a run has passed, if any. The kernel's own limits would not do: they count reserved memory, of which the
 * JVM, .NET, Go and sanitizers take far more than they use; they do not say that they were met; and root is exempt from
 * the one on processes.
 */
export function excessOf(
  usage: Usage,
  sandbox: Sandbox | undefined,
  memoryBytes: number | undefined,
): string | undefined {
  if (sandbox && usage.threads > MAX_PROCESSES) return TOO_MANY_PROCESSES;
  if (sandbox?.hasWrittenTooMuch(usage.processes)) return TOO_MUCH_WRITTEN;
  const isOver =
    memoryBytes === undefined ? usage.expectedBytes > MAX_GIBIBYTES * 2 ** 30 : usage.residentBytes > memoryBytes;
  return isOver ? TOO_MUCH_MEMORY : undefined;
}

/** Adds the cause to a run that was killed at one of these limits. */
export function withUsageNote<Ended extends Outcome>(outcome: Ended, memoryBytes?: number): Ended {
  const text = {
    [TOO_MUCH_MEMORY]:
      memoryBytes === undefined
        ? `A run may use ${MAX_GIBIBYTES} GiB of memory. Look for a loop that never ends, such as one that misses the end of its input.`
        : `A run may use ${Math.round(memoryBytes / 2 ** 20)} MiB of memory.`,
    [TOO_MANY_PROCESSES]: `A run may have ${MAX_PROCESSES} processes and threads.`,
    [TOO_MUCH_WRITTEN]: `A run may have ${DISK_LIMIT.files.toLocaleString("en")} files, of ${DISK_LIMIT.mebibytes} MiB in all.`,
  }[outcome.exit];
  if (text === undefined || outcome.isOverMemory) return outcome;
  return { ...outcome, fault: "crash", isOverMemory: true, notes: [{ kind: "cause", text }] };
}
