import type { Result } from "../../rules/game";
import { chooseByLabels, LIKELY, namesSomethingElse, POSSIBLE, plausibility, readByLabels, report } from "./labels";
import { type Printed, type PrintedNumber, parseOutput } from "./numbers";
import { findPlaces, isNamedByWords, type Places } from "./places";
import type { OutputReader, Reported, Total, Totals } from "./totals";

/** What a program printed for a case, and the right result under each reading that it may follow. */
export interface Evidence {
  readonly output: string;
  readonly results: readonly Result[];
}

interface ParsedEvidence extends Pick<Evidence, "results"> {
  readonly printed: Printed;
}

/** One output, prepared for learning where one total is. */
interface Observation {
  readonly rightValues: ReadonlySet<number>;
  readonly byLabels: Record<Total, PrintedNumber | undefined>;
}

/** `Gained 1 life` may become `Gained no lives`, so a number of lives that is missing from its words is 0. */
function readAt(places: Places, place: string, total: Total): Reported | undefined {
  const number = places.get(place);
  if (number !== undefined) return report(number);
  return total === "livesGained" && isNamedByWords(place) ? { value: 0, source: "no number given" } : undefined;
}

/** How many outputs a program would get right by always printing the same number. */
function bestConstant(rightValues: readonly ReadonlySet<number>[]): number {
  const counts = new Map<number, number>();
  for (const values of rightValues) for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
}

/**
 * The place that holds a total in a program's outputs, if it is right more often than the most plausible label, and not
 * by chance. To rule out chance, it must beat the best constant: by anything if no label names the total, and otherwise
 * by half of the outputs that the constant gets wrong.
 */
function learnPlace(total: Total, evidence: readonly ParsedEvidence[]): string | undefined {
  const observations = evidence.map(
    ({ printed, results }): Observation => ({
      rightValues: new Set(results.map((result) => result[total])),
      byLabels: chooseByLabels(printed.grouped),
    }),
  );
  const countRight = (values: readonly (number | undefined)[]): number =>
    observations.filter(({ rightValues }, index) => rightValues.has(values[index] ?? Number.NaN)).length;
  const rightByLabels = countRight(observations.map(({ byLabels }) => byLabels[total]?.value));
  if (rightByLabels === observations.length) return undefined;

  const places = evidence.map(({ printed }) => findPlaces(printed, total));
  const labels = new Map(places.flatMap((each) => Array.from(each, ([place, { label }]) => [place, label] as const)));
  const hasLabel = (wanted: Total): boolean =>
    observations.some(({ byLabels }) => plausibility(wanted, byLabels[wanted]?.label ?? "") >= LIKELY);
  const [isNamed, isEnglish] = [hasLabel(total), hasLabel("points")];
  const byChance = bestConstant(observations.map(({ rightValues }) => rightValues));
  const needed = isNamed ? (byChance + observations.length) / 2 : byChance;
  // If one number is right on every case, as with a single case, counting proves nothing, and the label must decide.
  const couldBeTotal = (label: string): boolean =>
    plausibility(total, label) >= (isNamed ? LIKELY : POSSIBLE) ||
    (!isNamed && (label === "" || !isEnglish) && !namesSomethingElse(total, label));

  const ranked = Array.from(labels, ([place, label]) => ({
    place,
    label,
    right: countRight(places.map((each) => readAt(each, place, total)?.value)),
  }))
    .filter(({ right, label }) => right > needed || (right === observations.length && couldBeTotal(label)))
    .sort((a, b) => b.right - a.right || plausibility(total, b.label) - plausibility(total, a.label));
  return ranked.find(({ right }) => right > rightByLabels)?.place;
}

/** Whether one of the printed numbers follows the lives left, on the cases where the points are right. */
function printsLivesLeft(evidence: readonly ParsedEvidence[], read: (printed: Printed) => Totals): boolean {
  const cases = evidence.flatMap(({ printed: numbers, results }) => {
    const { points, livesGained } = read(numbers);
    const fitting = results.filter((result) => result.points === points?.value);
    const printed = livesGained?.value ?? numbers.grouped.findLast(({ label }) => /li[fv]e/.test(label))?.value;
    return fitting.length === 0 ? [] : [{ printed, fitting }];
  });
  // Some programs that play on never count below 0.
  const followsLives = cases.every(({ printed, fitting }) =>
    fitting.some(({ lives }) => printed === lives || printed === Math.max(0, lives)),
  );
  const followsGained = cases.every(({ printed, fitting }) =>
    fitting.some(({ livesGained }) => printed === livesGained),
  );
  return followsLives && !followsGained && new Set(cases.map(({ printed }) => printed)).size > 1;
}

/** A reader for the format of the program that printed this evidence. Any label will do if its number is the right one. */
export function learnReader(evidence: readonly Evidence[]): OutputReader {
  const parsed = evidence.map(({ output, results }) => ({ printed: parseOutput(output), results }));
  const places = { points: learnPlace("points", parsed), livesGained: learnPlace("livesGained", parsed) };
  const read = (printed: Printed): Totals => {
    const byLabels = readByLabels(printed.grouped);
    const find = (total: Total, place = places[total]): Reported | undefined =>
      place === undefined ? byLabels[total] : readAt(findPlaces(printed, total), place, total);
    return { points: find("points"), livesGained: find("livesGained") };
  };
  const habit = printsLivesLeft(parsed, read) ? { printsLivesLeft: true } : {};
  return (output: string): Totals => ({ ...read(parseOutput(output)), ...habit });
}
