import { attempt, isInputError, optionsOf } from "@games/core-text";
import type { CompareOptions, Difference, Kata, Mistake, Sample } from "@games/core-text/check";
import { onePerVariant } from "@games/core-text/check";
import { allReadings, describeOptions, formatOptions } from "../explain/readings";
import { generate } from "../generate/generate";
import { answer } from "../notation/answer";
import { createRules } from "../notation/arguments";
import { formatSequence } from "../notation/format";
import { parseSequence } from "../notation/parse";
import { play } from "../notation/play";
import type { RuleOptions, Rules } from "../rules/readings";
import { checkpoints } from "./checkpoints";
import { compare, describeTotals } from "./compare";
import { playAll } from "./find-readings";
import { type KnownMistake, knownMistakes } from "./mistakes";
import { learnReader } from "./output/learn";
import { patternReader } from "./output/pattern";
import { type OutputReader, parseTotals, type Reported, type Totals, type Values } from "./output/totals";
import { mistakesFor } from "./output-mistakes";
import { shrink } from "./shrink";
import { topics } from "./topics";
import { predict, type Variant } from "./variant";

/** How to judge a Pac-Man program. */
export interface KataOptions {
  /** The rules to hold it to. If none is set, any one reading that the original statement allows will do. */
  readonly rules?: RuleOptions | undefined;
  /** A regular expression that finds the totals in its output: groups `points` and `lives`, or two in that order. */
  readonly pattern?: string | undefined;
}

// The statement's only example is a file that is not ours to ship. The second of these has every entity that it has.
const EXAMPLES: readonly string[] = [
  "Dot",
  "Dot,Dot,Cherry,Strawberry,VulnerableGhost,Orange,Apple,VulnerableGhost,InvincibleGhost,Melon,Galaxian,Bell,Key",
];

const MAX_REMEMBERED = 1000;

/** Each run is judged under every reading and mistake in turn, so what is worked out from recent texts is kept. */
function remember<Parsed>(parse: (text: string) => Parsed): (text: string) => Parsed {
  const recent = new Map<string, Parsed>();
  return (text: string): Parsed => {
    if (recent.size > MAX_REMEMBERED) recent.clear();
    if (!recent.has(text)) recent.set(text, parse(text));
    return recent.get(text) as Parsed;
  };
}

/** An output in the kata's own format, or a prediction, needs no searching. */
function readOwnFormat(output: string): Totals | undefined {
  const values = parseTotals(output);
  const named = (value: number | undefined): Reported | undefined =>
    value === undefined ? value : { value, isNamed: true };
  return (
    values && {
      points: named(values.points),
      livesGained: named(values.livesGained),
      livesLeft: named(values.livesLeft),
    }
  );
}

function eachForm(mistake: KnownMistake): Mistake<Variant>[] {
  return onePerVariant({ part: "points", ...mistake });
}

/**
 * Pac-Man, as the judge sees it. A reading's name is its command-line options.
 *
 * @throws InputError `bad-option`
 */
export function kata(settings: KataOptions = {}): Kata {
  const { rules: given, pattern } = optionsOf(settings);
  const fixed = optionsOf(given);
  const start = createRules(fixed);
  const isFixed = Object.values(fixed).some((value) => value !== undefined);
  const isAllowed = (options: RuleOptions): boolean =>
    !describeOptions(options).some((each) => each.contradictsStatement);
  const readings = new Map(
    (isFixed ? [fixed] : allReadings().filter(isAllowed)).map((each) => [formatOptions(each), each]),
  );
  const optionsFor = (reading = ""): RuleOptions => readings.get(reading) ?? fixed;
  const rulesOf = remember((reading): Rules => createRules(optionsFor(reading)));
  const parse = remember((text) => [...parseSequence(text)]);
  const resultsOf = remember((input) => playAll(parse(input), fixed).map(({ result }) => result));
  const listed = knownMistakes(fixed).flatMap(eachForm);

  const common = {
    title: "Pac-Man",
    examples: EXAMPLES,
    checkpoints: checkpoints(start),
    topics: topics(optionsFor),
    readings: Array.from(readings, ([name, options]) => ({ name, departures: describeOptions(options) })),
    input: { file: "KataPacman-seq.txt" },
    generate: (seed: number, growth: number): string => generate({ seed, size: 4 + Math.round(86 * growth) }),
    cases: (text: string): string[] => {
      answer(text, fixed);
      return [text];
    },
    answer: (input: string, reading?: string): string => answer(input, optionsFor(reading)),
    *shrink(input: string): Iterable<string> {
      for (const smaller of shrink(parse(input), start)) yield formatSequence(smaller);
    },
  };

  function withReader(reader: OutputReader): Kata<Variant, Values> {
    const read = remember((output): Totals => readOwnFormat(output) ?? reader(output));
    return {
      ...common,
      compare(
        input: string,
        output: string,
        { reading = "", part, expected }: CompareOptions<Values> = {},
      ): Difference | undefined {
        const [entities, rules] = [parse(input), rulesOf(reading)];
        const values = attempt((): Values => {
          if (expected !== undefined) return expected;
          const { points, livesGained } = play(entities, rules);
          return { points, livesGained };
        });
        if (isInputError(values)) return { kind: "content", notes: [`Under this reading, ${values.message}.`] };
        return compare({ entities, rules, output, totals: read(output) }, values, part);
      },
      diagnostics: {
        mistakes(wrong) {
          if (wrong === undefined) return listed;
          const points = read(wrong.output).points;
          const excess = points && points.value - wrong.expected.points;
          return [...listed, ...mistakesFor(parse(wrong.input), excess, start).flatMap(eachForm)];
        },
        predict: (input, variants, reading = "") => predict(parse(input), variants, rulesOf(reading)),
        differ(_input, one, other, part) {
          const [lives, otherLives] = [one, other].map((each) => each.livesGained ?? each.livesLeft);
          const inLives = lives !== undefined && otherLives !== undefined && lives !== otherLives;
          return (
            (!part?.startsWith("lives") && part !== "points-printed" && one.points !== other.points) ||
            (inLives && (part ?? "lives") === "lives")
          );
        },
      },
      output: {
        describe: (output: string): string | undefined => describeTotals(read(output)),
        adapt(samples: readonly Sample[]): Kata<Variant, Values> {
          if (pattern !== undefined || samples.every(({ output }) => parseTotals(output))) return withReader(reader);
          const cases = samples.map(({ input, output }) => ({
            output,
            results: resultsOf(input),
            entityCount: parse(input).length,
          }));
          return withReader(learnReader(cases));
        },
      },
    };
  }
  return withReader(pattern === undefined ? learnReader([]) : patternReader(pattern));
}
