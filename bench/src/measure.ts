import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { path } from "./paths";

export type Command = readonly string[];

/** A command to time as a whole, or a function that measures something itself and returns the milliseconds. */
export type Timed = Command | (() => number);

// Extra certificates are read at every start of Node.js, which would flatter each ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

function run([file = "", ...args]: Command, options: SpawnSyncOptions = {}): (Buffer | string | null)[] {
  const result = spawnSync(file, args, { env, maxBuffer: 2 ** 30, ...options });
  if (result.status !== 0) throw new Error(`${file} ${args.join(" ")} failed: ${result.error ?? result.stderr}`);
  return result.output;
}

/** What a command prints. */
export function output(command: Command, input?: string): string {
  return String(run(command, { input })[1]);
}

/** Milliseconds. Whatever else the machine does can only add time, so the fastest run is the nearest to the truth. */
export interface Timing {
  readonly fastest: number;
  readonly median: number;
}

/** Times two whole processes, which take turns, with their output going into a pipe. */
export function race(first: Timed, second: Timed, rounds: number): [Timing, Timing] {
  const times = Array.from({ length: rounds }, () => [time(first), time(second)] as const);
  return [summarise(times.map((pair) => pair[0])), summarise(times.map((pair) => pair[1]))];
}

function time(command: Timed): number {
  if (typeof command === "function") return command();
  const started = performance.now();
  run(command);
  return performance.now() - started;
}

function summarise(times: readonly number[]): Timing {
  const sorted = times.toSorted((a, b) => a - b);
  return { fastest: sorted[0] as number, median: sorted[sorted.length >> 1] as number };
}

/** The most memory that a Node.js command holds at once, in bytes. */
export function peakMemory([node = "", ...args]: Command): number {
  const preloaded = [node, "--require", path("bench/programs/peak-memory.cjs"), ...args];
  // A process inherits its parent's peak when it is forked, so a small shell stands between the two.
  const command = ["sh", "-c", '"$@"; exit $?', "sh", ...preloaded];
  return 1024 * Number(run(command, { stdio: ["ignore", "pipe", "pipe", "pipe"] })[3]);
}
