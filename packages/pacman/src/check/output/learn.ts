// The kata fixes no format, so the judge learns each program's own. The answer is what the program says last: its closing
// lines, and its log only if those hold no total. Being right only decides between numbers that could be meant.
import type { Result } from "../../rules/game";
import { chooseByLabels, LIKELY, namesSomethingElse, POSSIBLE, plausibility, report } from "./labels";
import { learnLog, type SplitOutput } from "./log";
import { keeping, overlap, type ParsedOutput, type PrintedNumber, parseOutput } from "./numbers";
import { findPlaces, isNamedByWords } from "./places";
import type { OutputReader, Reported, Total, Totals } from "./totals";

/** What a program printed for a case, and the right result under each reading that it may follow. */
interface KnownCase {
  readonly output: string;
  readonly results: readonly Result[];
  readonly entityCount: number;
}

/** An output in which one total is looked for. For the lives gained, the `points` have been taken out of it. */
interface Search extends SplitOutput {
  readonly points?: PrintedNumber | undefined;
}

type Observation = Search & Omit<KnownCase, "output">;

/** A total's number, or 0 if the program leaves it out when there is nothing to count. */
type Finder = (search: Search) => PrintedNumber | 0 | undefined;

const numbersFor = (total: Total, printed: ParsedOutput): readonly PrintedNumber[] =>
  total === "points" ? printed.grouped : printed.plain;

/** Gives an output's closing lines if a number there could be meant as the total, and otherwise all of it. */
function learnPart(total: Total, observations: readonly Observation[]): (search: Search) => ParsedOutput {
  const keyOf = ({ label }: PrintedNumber, nth: number): string => label || String(nth);
  const seen = new Map<string, { value: number; observation: Observation }[]>();
  for (const observation of observations) {
    for (const [nth, number] of numbersFor(total, observation.closing).entries()) {
      const key = keyOf(number, nth);
      seen.set(key, [...(seen.get(key) ?? []), { value: number.value, observation }]);
    }
  }
  const isSomethingElse = (value: number, { results, entityCount }: Observation): boolean =>
    value === entityCount ||
    (total === "points" && results.some((each) => value === each.livesGained || value === each.lives));
  const meaningful = [...seen].filter(
    ([, all]) =>
      new Set(all.map(({ value }) => value)).size > 1 &&
      all.filter(({ value, observation }) => isSomethingElse(value, observation)).length <= all.length / 2,
  );
  const keys = new Set(meaningful.map(([key]) => key));
  const couldBeMeant = (number: PrintedNumber, nth: number): boolean =>
    plausibility(total, number.label) >= POSSIBLE ||
    (keys.has(keyOf(number, nth)) && !namesSomethingElse(total, number.label));
  return ({ all, closing }: Search): ParsedOutput => (numbersFor(total, closing).some(couldBeMeant) ? closing : all);
}

/** How many outputs a program would get right by always printing the same number. */
function bestConstant(rightValues: readonly ReadonlySet<number>[]): number {
  const counts = new Map<number, number>();
  for (const values of rightValues) for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

/**
 * Finds a total by its label, or by a place that is right more often than the label, and not by chance. To rule out
 * chance, a place must beat the best constant: by anything if no label names the total, and otherwise by half of the
 * outputs that the constant gets wrong.
 */
function learnFinder(total: Total, observations: readonly Observation[]): Finder {
  const partOf = learnPart(total, observations);
  const byLabels = (search: Search): PrintedNumber | undefined =>
    chooseByLabels(total, numbersFor(total, partOf(search)), search.points);
  const rightValues = observations.map(({ results }) => new Set(results.map((result) => result[total])));
  const countRight = (found: readonly ReturnType<Finder>[]): number =>
    found.filter((number, index) => rightValues[index]?.has(number === 0 ? 0 : (number?.value ?? Number.NaN))).length;
  const labelled = observations.map(byLabels);
  const rightByLabels = countRight(labelled);
  if (rightByLabels === observations.length) return byLabels;

  // `Gained 1 life` may become `Gained no lives`, so a number of lives that is missing from its words is 0.
  const ifMissing = (place: string): 0 | undefined =>
    total === "livesGained" && isNamedByWords(place) ? 0 : undefined;
  const places = observations.map((observation) => findPlaces(partOf(observation), total));
  const labels = new Map(places.flatMap((each) => Array.from(each, ([place, { label }]) => [place, label] as const)));
  const isNamed = labelled.some((number) => plausibility(total, number?.label ?? "") >= LIKELY);
  const isEnglish = observations.some(({ points }) => plausibility("points", points?.label ?? "") >= LIKELY);
  const byChance = bestConstant(rightValues);
  const needed = isNamed ? (byChance + observations.length) / 2 : byChance;
  // If one number is right on every case, as with a single case, counting proves nothing, and the label must decide.
  const couldBeTotal = (label: string): boolean =>
    plausibility(total, label) >= (isNamed ? LIKELY : POSSIBLE) ||
    (!isNamed && (label === "" || !isEnglish) && !namesSomethingElse(total, label));

  const [best] = Array.from(labels, ([place, label]) => ({
    place,
    label,
    right: countRight(places.map((each) => each.get(place) ?? ifMissing(place))),
  }))
    .filter(({ right, label }) => right > needed || (right === observations.length && couldBeTotal(label)))
    .sort((a, b) => b.right - a.right || plausibility(total, b.label) - plausibility(total, a.label));
  if (best === undefined || best.right <= rightByLabels) return byLabels;
  return (search: Search): ReturnType<Finder> =>
    findPlaces(partOf(search), total).get(best.place) ?? ifMissing(best.place);
}

/** A reader for the format of the program that printed these outputs. With none, it goes by labels alone. */
export function learnReader(cases: readonly KnownCase[]): OutputReader {
  const parsed = new Map(cases.map(({ output }) => [output, parseOutput(output)]));
  const split = learnLog(cases.map(({ output }) => parsed.get(output) as ParsedOutput));
  const searchOf = (output: string): Search => split(parsed.get(output) ?? parseOutput(output));
  const observations = cases.map((each): Observation => ({ ...each, ...searchOf(each.output) }));

  const findPoints = learnFinder("points", observations);
  // One number is never both totals.
  function withoutPoints<Kind extends Search>(search: Kind): Kind {
    const points = findPoints(search) || undefined;
    const isOther = (number: PrintedNumber): boolean => points === undefined || !overlap(number, points);
    return { ...search, points, all: keeping(search.all, isOther), closing: keeping(search.closing, isOther) };
  }
  const findLives = learnFinder("livesGained", observations.map(withoutPoints));

  return (output: string): Totals => {
    const search = withoutPoints(searchOf(output));
    const gained = findLives(search);
    const left = search.all.plain.findLast(({ label }) => /li[fv]e/.test(label));
    const none: Reported = { value: 0, source: "0 (no number is given)" };
    return {
      points: search.points && report("points", search.points),
      livesGained: gained === 0 ? none : gained && report("livesGained", gained),
      livesLeft: left && { value: left.value },
    };
  };
}
