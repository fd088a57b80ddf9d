import { attempt, isInputError, optionsOf } from "@games/core-text";
import type { CompareOptions, Departure, Difference, Kata, Mistake, Rule, Sample, Topic } from "@games/core-text/check";
import { allReadings, describeOptions, formatOptions } from "../explain/readings";
import { generate } from "../generate/generate";
import { answer } from "../notation/answer";
import { createRules } from "../notation/arguments";
import { formatSequence } from "../notation/format";
import { parseSequence } from "../notation/parse";
import { play } from "../notation/play";
import type { Result } from "../rules/game";
import type { RuleOptions, Rules } from "../rules/readings";
import { checkpoints } from "./checkpoints";
import { compare } from "./compare";
import { diagnose } from "./diagnose";
import { readByLabels } from "./output/labels";
import { learnReader } from "./output/learn";
import { parseOutput } from "./output/numbers";
import { patternReader } from "./output/pattern";
import type { OutputReader } from "./output/totals";
import { rulesUsed } from "./rules-used";
import { shrink } from "./shrink";
import { TOPICS } from "./topics";

/** How to judge a Pac-Man program. */
export interface KataOptions {
  /** The rules to hold it to. If none is set, any one reading of the statement will do. */
  readonly rules?: RuleOptions | undefined;
  /** Accept only the default reading, apart from what `rules` sets. */
  readonly strict?: boolean | undefined;
  /** A regular expression that finds the totals in its output: groups `points` and `lives`, or two in that order. */
  readonly pattern?: string | undefined;
}

// The statement's only example is a file that is not ours to ship. The second of these has every entity that it has.
const EXAMPLES: readonly string[] = [
  "Dot",
  "Dot,Dot,Cherry,Strawberry,VulnerableGhost,Orange,Apple,VulnerableGhost,InvincibleGhost,Melon,Galaxian,Bell,Key",
];

const MAX_REMEMBERED = 1000;

/** Each run is judged under every reading in turn, so recent texts are kept parsed. */
function remember<Parsed>(parse: (text: string) => Parsed): (text: string) => Parsed {
  const recent = new Map<string, Parsed>();
  return (text: string): Parsed => {
    if (recent.size > MAX_REMEMBERED) recent.clear();
    if (!recent.has(text)) recent.set(text, parse(text));
    return recent.get(text) as Parsed;
  };
}

/**
 * Pac-Man, as the judge sees it. A reading's name is its command-line options.
 *
 * @throws InputError `bad-option`
 */
export function kata(settings: KataOptions = {}): Kata {
  const { rules: given, strict = false, pattern } = optionsOf(settings);
  const fixed = optionsOf(given);
  const start = createRules(fixed);
  const isFixed = strict || Object.values(fixed).some((value) => value !== undefined);
  const readings = new Map((isFixed ? [fixed] : allReadings()).map((options) => [formatOptions(options), options]));
  const optionsFor = (reading?: string): RuleOptions => readings.get(reading ?? "") ?? fixed;
  const rulesOf = (reading?: string): Rules => createRules(optionsFor(reading));
  const parse = remember((text: string) => [...parseSequence(text)]);
  const allRules = Array.from(readings.values(), (options) => createRules(options));
  const rightResults = (input: string): Result[] =>
    allRules
      .map((rules) => attempt(() => play(parse(input), rules)))
      .filter((result): result is Result => !isInputError(result));
  const list = checkpoints(start);

  const withReader = (reader: OutputReader, sampleCount: number): Kata => {
    const read = remember(reader);
    return {
      title: "Pac-Man",
      examples: EXAMPLES,
      checkpoints: list,
      topics: Object.fromEntries(
        Object.entries(TOPICS).map(([id, { title, rule }]): [string, Topic] => [
          id,
          { title, rule: (reading: string): string => rule(optionsFor(reading)) },
        ]),
      ),
      readings: [...readings.keys()],
      inputFile: "KataPacman-seq.txt",
      generate: (seed: number, growth: number): string => generate({ seed, size: 4 + Math.round(86 * growth) }),
      cases: (text: string): string[] => {
        answer(text, fixed);
        return [text];
      },
      answer: (input: string, reading?: string): string => answer(input, optionsFor(reading)),
      compare: (input: string, output: string, { reading, part }: CompareOptions = {}): Difference | undefined =>
        compare({ entities: parse(input), rules: rulesOf(reading), output, totals: read(output) }, part, sampleCount),
      diagnose: (input: string, output: string | undefined, reading?: string): Mistake[] => {
        const cases = [...new Set(list.flatMap((checkpoint) => checkpoint.cases))].map(parse);
        return diagnose(parse(input), output, { rules: rulesOf(reading), read, cases });
      },
      *shrink(input: string): Iterable<string> {
        for (const smaller of shrink(parse(input), start)) yield formatSequence(smaller);
      },
      rulesUsed: (input: string, reading?: string): Rule[] => rulesUsed(parse(input), rulesOf(reading)),
      describeReading: (reading: string): Departure[] => describeOptions(optionsFor(reading)),
      adapt: (samples: readonly Sample[]): Kata => {
        if (pattern !== undefined) return withReader(reader, samples.length);
        const evidence = samples.map(({ input, output }) => ({ output, results: rightResults(input) }));
        return withReader(learnReader(evidence), samples.length);
      },
    };
  };
  return withReader(
    pattern === undefined ? (output: string) => readByLabels(parseOutput(output).grouped) : patternReader(pattern),
    1,
  );
}
