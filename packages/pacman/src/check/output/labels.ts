import { quote } from "@games/core-text";
import type { PrintedNumber } from "./numbers";
import type { Reported, Total, Totals } from "./totals";

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words.replaceAll(" ", "|")})\\b`);

const POINTS = /point|score|\bpts\b/;
const LIVES = /lives|\blife|lifes?\b/;
const GAINED = /gain|earn|award|\b(?:won|extra|bonus|new|added|ups?)\b/;
const FINAL = anyOf("total final");
/** Words that make a number something other than a final total: `points to next life`, `lives left`, `level`. */
const SOMETHING_ELSE = anyOf(
  "next needed until per each every high highscore best max start starting started initial previous left remaining " +
    "lost deaths? died dots? fruits? ghosts? eaten level player round steps? moves? entities time ms seconds",
);

const UNLIKELY = 0;
export const POSSIBLE = 1;
export const LIKELY = 2;
const CERTAIN = 3;

/** How well a label names a total. */
export function plausibility(total: Total, label: string): number {
  if (SOMETHING_ELSE.test(label)) return total === "points" && /^high ?score$/.test(label) ? POSSIBLE : UNLIKELY;
  const [saysPoints, saysLives, saysGained] = [POINTS.test(label), LIVES.test(label), GAINED.test(label)];
  if (total === "points") {
    if (saysLives) return saysPoints ? POSSIBLE : UNLIKELY;
    if (!saysPoints) return FINAL.test(label) ? POSSIBLE : UNLIKELY;
    if (FINAL.test(label)) return CERTAIN;
    return /bonus|extra/.test(label) ? POSSIBLE : LIKELY;
  }
  if (saysLives && saysGained) return saysPoints ? LIKELY : CERTAIN;
  return !saysPoints && (saysLives || saysGained) ? POSSIBLE : UNLIKELY;
}

/** Whether a label clearly names something that is not this total. */
export function namesSomethingElse(total: Total, label: string): boolean {
  const other = total === "points" ? "livesGained" : "points";
  return (
    plausibility(total, label) === UNLIKELY && (SOMETHING_ELSE.test(label) || plausibility(other, label) >= LIKELY)
  );
}

/** The last of the numbers whose labels name a total best. A log comes before the totals. */
function bestLabelled(total: Total, numbers: readonly PrintedNumber[]): PrintedNumber | undefined {
  const ranks = numbers.map(({ label }) => plausibility(total, label));
  const best = ranks.reduce((a, b) => Math.max(a, b), POSSIBLE);
  return numbers[ranks.lastIndexOf(best)];
}

/** Chooses the totals among an output's numbers: by their labels, or else by their order if that leaves no doubt. */
export function chooseByLabels(numbers: readonly PrintedNumber[]): Record<Total, PrintedNumber | undefined> {
  const points = bestLabelled("points", numbers);
  const others = numbers.filter((number) => number !== points);
  const livesGained = bestLabelled("livesGained", others);

  const unnamed = others.filter((number) => number !== livesGained && !SOMETHING_ELSE.test(number.label));
  const missing = [points, livesGained].filter((number) => number === undefined).length;
  // A number in a banner has words beside it, but no colon.
  const groups = [
    unnamed,
    unnamed.filter(({ label }) => label === ""),
    unnamed.filter(({ heading }) => heading !== ""),
  ];
  for (const group of groups.filter(({ length }) => length > 0 && length <= missing)) {
    const guess = { points: points ?? group.shift(), livesGained: livesGained ?? group.shift() };
    if (guess.livesGained === livesGained || couldBeLives(guess.livesGained, guess.points)) return guess;
  }
  return { points, livesGained };
}

/** Whether a number with no known label can be taken for the lives gained. The 2024 of `Pac-Man 2024` cannot. */
function couldBeLives(number: PrintedNumber | undefined, points: PrintedNumber | undefined): boolean {
  if (number === undefined || points === undefined || number.label + points.label === "") return true;
  return number.value < 100 && (number.heading !== "" || number.index > points.index);
}

export function report({ value, label, index }: PrintedNumber): Reported {
  return { value, source: label === "" ? `number ${index + 1} of the output` : `the number labelled ${quote(label)}` };
}

/** Reads the totals from one output alone. The kata fixes no format, so this goes by the most plausible labels. */
export function readByLabels(numbers: readonly PrintedNumber[]): Totals {
  const { points, livesGained } = chooseByLabels(numbers);
  if (
    points !== undefined &&
    livesGained !== undefined &&
    numbers.length === 2 &&
    points.label + livesGained.label === ""
  ) {
    const source = "the only two integers";
    return { points: { value: points.value, source }, livesGained: { value: livesGained.value, source } };
  }
  return { points: points && report(points), livesGained: livesGained && report(livesGained) };
}
