import { quote } from "@games/core-text";
import { MAX_SEED } from "@games/core-text/random";
import type { Arguments, Option } from "../../arguments/arguments";

const MAX_TIMEOUT = 86_400;
const MAX_JOBS = 64;

/** The options that can change a verdict, besides a game's own. A handout keeps them. */
export const STANDARD_OPTIONS: readonly Option[] = [
  { name: "count", value: "N", about: "how many random cases to run (default 100)" },
  { name: "seed", value: "N", about: "which random cases to run (default 1)" },
  { name: "timeout", value: "SECONDS", about: "stop a run after this long (default 5)" },
  { name: "ignore-trailing-space", about: "accept a difference in trailing spaces" },
  { name: "input-file", value: "NAME", about: "give each input as a file of this name" },
];

/** The judge's options that `check` and `grade` share. */
export interface SharedCheckOptions {
  readonly count: number | undefined;
  readonly seed: number | undefined;
  /** In milliseconds. */
  readonly timeout: number | undefined;
  readonly jobs: number | undefined;
  readonly ignoreTrailingSpace: boolean;
}

export function checkOptions(args: Arguments): SharedCheckOptions {
  return {
    count: args.integer("count", 0),
    seed: args.integer("seed", 0, MAX_SEED),
    timeout: readTimeout(args),
    jobs: args.integer("jobs", 1, MAX_JOBS),
    ignoreTrailingSpace: args.flag("ignore-trailing-space"),
  };
}

function readTimeout(args: Arguments): number | undefined {
  const typed = args.text("timeout");
  if (typed === undefined) return undefined;
  const seconds = Number(typed.replace(/s$/, ""));
  if (seconds >= 0.001 && seconds <= MAX_TIMEOUT) return Math.round(seconds * 1000);
  throw args.error(
    `${args.label("timeout")} must be a number of seconds, above 0 and up to ${MAX_TIMEOUT}, not ${quote(typed)}`,
  );
}
