import type { Kata } from "@games/core-text/check";
import { MAX_SEED } from "@games/core-text/random";
import { investigate } from "./failure";
import type { Report } from "./report";
import type { Runner } from "./runner";
import { type Run, Session } from "./session";

/** How to check a program. */
export interface CheckOptions {
  /** Inputs to run in place of the examples and the generated cases. */
  readonly cases?: readonly string[] | undefined;
  /** How many cases to generate, after the examples. Default: 100. */
  readonly count?: number | undefined;
  /** The same seed gives the same cases, and so the same failure. Default: 1. */
  readonly seed?: number | undefined;
  /** How long one run may take, in milliseconds. Default: 5000. */
  readonly timeout?: number | undefined;
  /** Accept a difference in trailing spaces alone. */
  readonly ignoreTrailingSpace?: boolean | undefined;
  /** Aborting it kills every process and removes every temporary file; `check` then rejects with its reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called with a short line of text whenever there is progress. */
  readonly onProgress?: ((progress: string) => void) | undefined;
}

// A prime, so that the cases of one seed are not those of the next, shifted by one.
const SEED_STRIDE = 1_000_003;

function* defaultCases(kata: Kata, seed: number, count: number): Iterable<string> {
  yield* kata.examples;
  for (let index = 0; index < count; index++) {
    yield kata.generate((seed * SEED_STRIDE + index) % (MAX_SEED + 1), index / Math.max(1, count - 1));
  }
}

/**
 * Runs a program on a kata's cases until no reading of the rules explains all its answers, and then shrinks and
 * diagnoses the failure.
 *
 * @throws InputError `bad-command` if the program cannot be started.
 */
export async function judge(kata: Kata, runner: Runner, options: CheckOptions = {}): Promise<Report> {
  const { cases: own, count = 100, seed = 1, timeout = 5000, ignoreTrailingSpace, signal, onProgress } = options;
  const session = new Session(kata, runner, { timeout, ignoreTrailingSpace, signal });
  const total = own?.length ?? kata.examples.length + count;
  const records = kata.readings.map((reading) => ({ reading, misses: 0, firstMiss: undefined as Run | undefined }));

  let cases = 0;
  for await (const run of session.runAll(own ?? defaultCases(kata, seed, count))) {
    cases++;
    onProgress?.(`Case ${cases} of ${total}`);
    for (const record of records) {
      if (session.passes(run, record.reading)) continue;
      record.misses++;
      record.firstMiss ??= run;
    }
    if (records.every(({ misses }) => misses > 0)) break;
  }

  // A slip can match an odd reading by chance, and so rule out the one that the program means to follow. That is why
  // the failure is taken from the reading with the fewest misses, and not from the last one standing.
  const nearest = records.reduce((best, record) => (record.misses < best.misses ? record : best));
  const { reading, firstMiss } = nearest;
  const base = { cases, reading, checkpoints: [], departures: [], slowest: session.slowest, wentSerial: false };
  if (firstMiss === undefined) return { ...base, passed: true, score: 100 };
  const rivals = records.filter((other) => other.misses === nearest.misses && other.firstMiss === firstMiss);
  const failure = await investigate(
    session,
    firstMiss,
    [reading, ...rivals.slice(1).map((rival) => rival.reading)],
    ({ input }) => onProgress?.(`Case ${cases} fails; shrinking it, now ${input.length} characters`),
  );
  return { ...base, passed: false, score: 0, failure };
}
