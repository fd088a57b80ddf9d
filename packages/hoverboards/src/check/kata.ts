import type { Kata } from "@games/core-text/check";
import { generate } from "../generate/generate";
import { answer, ride } from "../notation/answer";
import { formatRace } from "../notation/format";
import { parseRace } from "../notation/parse";
import { CHECKPOINTS } from "./checkpoints";
import { compare } from "./compare";
import { EXAMPLES } from "./examples";
import { findAnswer } from "./find-answer";
import { locate } from "./locate";
import { MISTAKES } from "./mistakes";
import { shrink } from "./shrink";
import { TOPICS } from "./topics";
import { predict, type Variant } from "./variant";

/** Hoverboards, as the judge sees it. A case is a whole race. */
export function kata(): Kata {
  return {
    title: "Hoverboards",
    examples: EXAMPLES,
    checkpoints: CHECKPOINTS,
    topics: TOPICS,
    generate: (seed: number, growth: number): string => generate({ seed, size: 15 + Math.round(65 * growth) }),
    cases: (text: string): string[] => {
      const race = parseRace(text);
      // This refuses a plan that cannot be ridden.
      for (const participant of race.participants) ride(race.course, participant);
      return [formatRace(race)];
    },
    *shrink(input: string): Iterable<string> {
      for (const smaller of shrink(parseRace(input))) yield formatRace(smaller);
    },
    answer,
    compare,
    readings: [],
    output: { findAnswer },
    diagnostics: {
      mistakes: () => MISTAKES,
      predict,
      differ: (input, one, expected, part) => compare(input, one, { expected, part }) !== undefined,
      locate,
    },
  } satisfies Kata<Variant, string>;
}
