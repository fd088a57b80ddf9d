import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { path } from "./paths";

export type Command = readonly string[];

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

/**
 * The milliseconds that each whole process takes, with its output going into a pipe. The commands take turns, and each
 * one's fastest run counts, since whatever else the machine does can only add time.
 */
export function race(commands: readonly Command[], rounds: number): number[] {
  const fastest = commands.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    for (const [index, command] of commands.entries()) {
      const started = performance.now();
      run(command);
      fastest[index] = Math.min(fastest[index] as number, performance.now() - started);
    }
  }
  return fastest;
}

/** The most memory that a Node.js command holds at once, in bytes. */
export function peakMemory([node = "", ...args]: Command): number {
  const preloaded = [node, "--require", path("bench/programs/peak-memory.cjs"), ...args];
  // A process inherits its parent's peak when it is forked, so a small shell stands between the two.
  const command = ["sh", "-c", '"$@"; exit $?', "sh", ...preloaded];
  return 1024 * Number(run(command, { stdio: ["ignore", "pipe", "pipe", "pipe"] })[3]);
}
