import { attempt, isInputError, plural } from "@games/core-text";
import type { CompareOptions, Difference, Kata, Mistake } from "@games/core-text/check";
import { allReadings, formatOptions } from "../explain/alternatives";
import { explain } from "../explain/steps";
import { generate } from "../generate/generate";
import { answer } from "../notation/answer";
import { formatSequence } from "../notation/format";
import { parseSequence } from "../notation/parse";
import { play } from "../rules/game";
import { createRules, type RuleOptions, type Rules } from "../rules/readings";
import type { Sequence } from "../rules/sequence";
import { diagnose } from "./mistakes";
import { compilePattern, readTotals, type Totals } from "./read-output";
import { shrink } from "./shrink";

/** How to judge a Pac-Man program. */
export interface KataOptions {
  /** The rules to hold it to. If none is set, any one reading of the statement will do. */
  readonly rules?: RuleOptions | undefined;
  /** A regular expression that finds the totals in its output: groups `points` and `lives`, or two in that order. */
  readonly pattern?: string | undefined;
}

// The statement's only example is a file that is not ours to ship. The second of these has every entity that it has.
const EXAMPLES: readonly string[] = [
  "Dot",
  "Dot,Dot,Cherry,Strawberry,VulnerableGhost,Orange,Apple,VulnerableGhost,InvincibleGhost,Melon,Galaxian,Bell,Key",
];
const STEPS_SHOWN = 6;

const UNREADABLE: Difference = {
  kind: "unreadable",
  notes: [
    'The output cannot be read. Print "Total points: N" and "Lives gained: N", or just those two integers.',
    String.raw`Or say where they are, the points first: --pattern 'P=(\d+) L=(\d+)'`,
  ],
};

function describe(sequence: Sequence, rules: Rules, actual: Totals): Difference | undefined {
  const expected = attempt(() => play(sequence, rules));
  if (isInputError(expected)) return { kind: "content", notes: [`Under this reading, ${expected.message}.`] };
  if (expected.points === actual.points && expected.livesGained === actual.livesGained) return undefined;
  const isPoints = expected.points !== actual.points;
  return {
    kind: "content",
    // Most readings that a program does not follow are dropped without anyone asking why.
    get notes(): string[] {
      const steps = [...explain(sequence, rules)].filter((step) => isPoints || step.livesChange !== 0);
      const gained = plural(actual.livesGained, "life", "lives");
      return [
        `Taken from the output: ${actual.points} points and ${gained} gained (${actual.how}).`,
        isPoints
          ? `The points differ: there should be ${expected.points}, counting ${rules.points} at the start.`
          : `The points are right, but the lives gained should be ${expected.livesGained}.`,
        ...(steps.length > STEPS_SHOWN ? [] : steps).map(
          ({ where, what, points, total }) => `Step: ${where}, ${what}: +${points}, making ${total}.`,
        ),
        isPoints
          ? "Rule: food has a fixed value, ghosts are worth 200, 400, 800, 1600 in succession, and nothing counts after game over."
          : "Rule: a life is gained for each multiple of 10,000 that a collision reaches or passes.",
      ];
    },
  };
}

/**
 * Pac-Man, as the judge sees it. A reading's name is its command-line options.
 *
 * @throws InputError `bad-option`
 */
export function kata({ rules: fixed = {}, pattern: source }: KataOptions = {}): Kata {
  const pattern = source === undefined ? undefined : compilePattern(source);
  const choices = Object.values(fixed).some((value) => value !== undefined) ? [fixed] : allReadings();
  const readings = new Map(choices.map((options) => [formatOptions(options), options]));
  const optionsOf = (reading?: string): RuleOptions => readings.get(reading ?? "") ?? fixed;
  const rules = createRules(fixed);
  // Each case is judged under every reading in turn, so the last one is kept parsed.
  let last: { input: string; sequence: Sequence } | undefined;
  const read = (input: string): Sequence => {
    if (last?.input !== input) last = { input, sequence: parseSequence(input) };
    return last.sequence;
  };
  return {
    examples: EXAMPLES,
    readings: [...readings.keys()],
    generate: (seed: number, growth: number): string => generate({ seed, size: 4 + Math.round(86 * growth) }),
    cases: (text: string): string[] => {
      answer(text, fixed);
      return [text];
    },
    answer: (input: string, reading?: string): string => answer(input, optionsOf(reading)),
    compare: (input: string, output: string, { reading }: CompareOptions = {}): Difference | undefined => {
      const actual = readTotals(output, pattern);
      return actual === undefined ? UNREADABLE : describe(read(input), createRules(optionsOf(reading)), actual);
    },
    diagnose: (input: string, output: string | undefined, reading?: string): Mistake[] => {
      const actual = output === undefined ? undefined : readTotals(output, pattern);
      return actual === undefined ? [] : diagnose(read(input), createRules(optionsOf(reading)), actual);
    },
    *shrink(input: string): Iterable<string> {
      for (const smaller of shrink([...read(input)], rules)) yield formatSequence(smaller);
    },
  };
}
