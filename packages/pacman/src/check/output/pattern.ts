import { badArgument, InputError } from "@games/core-text";
import { findNumbers, withoutColours } from "./numbers";
import { readAlone } from "./reader";
import type { OutputReader, Reported, Totals } from "./totals";

export const PATTERN_EXAMPLE = String.raw`'P=(\d+) L=(\d+)'`;
/** The totals come last, however much a program logs first. */
const TAIL_LENGTH = 100_000;
/** The kata's own answer is right whatever the pattern is. */
const KATA_FORMAT = /^Total points: \d+\nLives gained: \d+\n$/;

function compile(source: string): RegExp {
  const hint = `Give two groups, the points and then the lives gained: --pattern ${PATTERN_EXAMPLE}`;
  if (typeof source !== "string" && !((source as unknown) instanceof RegExp))
    throw badArgument("pattern", "a string", source);
  let groups: number;
  try {
    // With an empty alternative it matches the empty text, and the match has a place for each group.
    groups = (new RegExp(`${new RegExp(source).source}|`).exec("")?.length ?? 1) - 1;
  } catch {
    throw new InputError("bad-option", "the pattern is not a regular expression", { hint });
  }
  if (groups < 2) throw new InputError("bad-option", "the pattern needs two groups", { hint });
  return new RegExp(source, "gms");
}

function reported(group = ""): Reported | undefined {
  const [number, another] = findNumbers(group);
  return number === undefined || another !== undefined
    ? undefined
    : { value: number.value, source: `the pattern's ${number.text}` };
}

/**
 * Reads outputs with a user's pattern, which has groups named `points` and `lives`, or two groups in that order.
 *
 * @throws InputError `bad-option`
 */
export function patternReader(source: string): OutputReader {
  const pattern = compile(source);
  const lastMatch = (text: string): RegExpMatchArray | undefined => [...text.matchAll(pattern)].at(-1);
  function read(output: string): Totals {
    if (KATA_FORMAT.test(output)) return readAlone(output);
    const tail = output.slice(-TAIL_LENGTH);
    const match = lastMatch(tail) ?? lastMatch(withoutColours(tail));
    return {
      points: reported(match?.groups?.points ?? match?.[1]),
      livesGained: reported(match?.groups?.lives ?? match?.[2]),
    };
  }
  return { read, showsLives: true };
}
