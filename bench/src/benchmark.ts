import type { Command, Timed } from "./measure";

/** A command of ours, timed against a yardstick. */
export interface Benchmark {
  readonly name: string;
  /** What the yardstick is. Benchmarks that share one are printed as one table. */
  readonly against: string;
  /** The greatest ratio allowed between our time and the yardstick's. */
  readonly bound?: number;
  readonly rounds: number;
  /** Writes the inputs into an empty folder, and throws unless the CLI, which `games` starts, gets them right. */
  prepare(games: Command, folder: string): Trial;
}

export interface Trial {
  readonly command: Timed;
  readonly yardstick: Timed;
  /** The most memory that the command may hold, in bytes. */
  readonly memoryBound?: number;
}
