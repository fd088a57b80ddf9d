import { attempt, isInputError, optionsOf } from "@games/core-text";
import {
  type CompareOptions,
  type Difference,
  type Kata,
  type Mistake,
  onePerVariant,
  type Sample,
} from "@games/core-text/check";
import { allReadings, describeOptions, formatOptions } from "../explain/readings";
import { generate } from "../generate/generate";
import { answer } from "../notation/answer";
import { createRules } from "../notation/arguments";
import { formatSequence } from "../notation/format";
import { parseSequence } from "../notation/parse";
import { play } from "../notation/play";
import type { RuleOptions, Rules } from "../rules/readings";
import { checkpoints } from "./checkpoints";
import { compare, describeTotals, differ } from "./compare";
import { knownMistakes, LIVES_LEFT_IN_ONE_OUTPUT } from "./mistakes";
import { eventsOf } from "./output/movement";
import { patternReader } from "./output/pattern";
import { placeNumbers } from "./output/places";
import { learnReader, readAlone } from "./output/reader";
import type { OutputReader } from "./output/totals";
import { mistakesFor } from "./output-mistakes";
import { shrink } from "./shrink";
import { topics } from "./topics";
import { type Answer, answerOf, type KnownMistake, predict, type Variant } from "./variant";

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

const ALONE: OutputReader = { read: readAlone, showsLives: true };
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
  const eventsIn = remember((input) => eventsOf(parse(input), start));
  const numbersIn = remember(placeNumbers);
  const byPattern = pattern === undefined ? undefined : patternReader(pattern);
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
      return [formatSequence(parseSequence(text))];
    },
    answer: (input: string, reading?: string): string => answer(input, optionsFor(reading)),
    *shrink(input: string): Iterable<string> {
      for (const smaller of shrink(parse(input), start)) yield formatSequence(smaller);
    },
  };

  /** Whether an output holds the right points, or else a total for them after which the program ended quietly. */
  function holdsAnswer({ input, output }: Sample, isQuiet: boolean): boolean {
    const right = [...readings.keys()].map((reading) => attempt(() => play(parse(input), rulesOf(reading))));
    const isRight = ({ value }: { value: number }): boolean =>
      right.some((each) => !isInputError(each) && each.points === value);
    const { points } = (byPattern ?? ALONE).read(output);
    return points ? isQuiet || isRight(points) : isQuiet && numbersIn(output).some(isRight);
  }

  function adapt(samples: readonly Sample[]): Kata<Variant, Answer> {
    const printouts = samples.map(({ input, output }) => ({ events: eventsIn(input), numbers: numbersIn(output) }));
    return withReader(byPattern ?? (samples.length > 1 ? learnReader(printouts, numbersIn, start) : ALONE));
  }

  function withReader(reader: OutputReader): Kata<Variant, Answer> {
    const read = remember(reader.read);
    const mistakes =
      reader === ALONE || reader === byPattern ? [...listed, ...eachForm(LIVES_LEFT_IN_ONE_OUTPUT)] : listed;
    return {
      ...common,
      compare(input: string, output: string, options: CompareOptions<Answer> = {}): Difference | undefined {
        const [entities, rules] = [parse(input), rulesOf(options.reading ?? "")];
        const expected = options.expected ?? attempt(() => answerOf(play(entities, rules)));
        if (isInputError(expected)) return { kind: "content", notes: [`Under this reading, ${expected.message}.`] };
        return compare({ entities, rules, output, totals: read(output) }, expected, options.part);
      },
      output: { adapt, holdsAnswer, describe: (output) => describeTotals(read(output)) },
      diagnostics: {
        mistakes: (wrong) => [
          ...mistakes,
          ...(wrong
            ? mistakesFor(parse(wrong.input), read(wrong.output), wrong.expected, start).flatMap(eachForm)
            : []),
        ],
        predict: (input, variants, reading = "") => predict(parse(input), variants, rulesOf(reading)),
        differ: (_input, one, other, part) => differ(one, other, part, reader.showsLives),
      },
    };
  }
  return withReader(byPattern ?? ALONE);
}
