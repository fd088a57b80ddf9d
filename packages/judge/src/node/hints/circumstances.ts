import type { Kata } from "@games/core-text/check";
import type { Habits } from "../sources/habits";

/** What is known about a run, besides its outcome. */
export interface Circumstances {
  readonly kata: Kata;
  readonly input: string;
  /** Its working folder. */
  readonly folder: string;
  /** The top of its private copy, if it had one. */
  readonly root?: string | undefined;
  /** For a command, the folder of its script, where `--input-file` would put a file too. */
  readonly scriptFolder?: string | undefined;
  /** For a source, what its text shows. */
  readonly habits?: Habits | undefined;
  /** Whether a function was called. */
  readonly isCall?: boolean | undefined;
}

/** How many characters of an output are searched for clues. */
export const SEARCHED = 20_000;

/** Whether an output is right under any reading of the rules. */
export function isRight(kata: Kata, input: string, output: string): boolean {
  return kata.readings.some((reading) => kata.compare(input, output, { reading }) === undefined);
}
