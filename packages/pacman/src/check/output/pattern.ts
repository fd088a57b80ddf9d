import { badArgument, InputError } from "@games/core-text";
import { parseOutput, withoutColours } from "./numbers";
import type { OutputReader, Reported, Totals } from "./totals";

export const PATTERN_EXAMPLE = String.raw`'P=(\d+) L=(\d+)'`;
/** The totals come last, however much a program logs first. */
const TAIL_LENGTH = 100_000;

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
  const [number, another] = parseOutput(group).grouped;
  return number === undefined || another !== undefined
    ? undefined
    : { value: number.value, source: `the pattern's ${number.text}`, isNamed: true };
}

/**
 * Reads outputs with a user's pattern, which has groups named `points` and `lives`, or two groups in that order.
 *
 * @throws InputError `bad-option`
 */
export function patternReader(source: string): OutputReader {
  const pattern = compile(source);
  const lastMatch = (text: string): RegExpMatchArray | undefined => [...text.matchAll(pattern)].at(-1);
  return (output: string): Totals => {
    const tail = output.slice(-TAIL_LENGTH);
    const match = lastMatch(tail) ?? lastMatch(withoutColours(tail));
    return {
      points: reported(match?.groups?.points ?? match?.[1]),
      livesGained: reported(match?.groups?.lives ?? match?.[2]),
    };
  };
}
