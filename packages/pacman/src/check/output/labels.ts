import { quote } from "@games/core-text";
import type { PrintedNumber } from "./numbers";
import type { Reported, Total } from "./totals";

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words.replaceAll(" ", "|")})\\b`);

// In English, and then in Spanish, Portuguese, French, German and Italian.
const POINTS = /point|score|\bpts\b|\b(?:punt[oiu]|pont[ou]|punkt)/;
const LIVES = /lives|\blife|lifes?\b|\b(?:vidas?|vies?|leben|vit[ae])\b/;
const GAINED = /gain|earn|award|\b(?:won|extra|bonus|new|added|ups?)\b|\b(?:gan[ah]|gagn|gewonn|guadagn)/;
const FINAL = anyOf("total final");
/** Words that make a number something other than a final total: `points to next life`, `lives left`, `level`. */
const SOMETHING_ELSE = anyOf(
  "next needed costs? worth until per each every high highscore best max start starting started initial previous left remaining " +
    "lost deaths? died dots? fruits? ghosts? eaten level player round steps? moves? entities time ms seconds " +
    "restantes? perdidas? perdues? verloren rimaste perse",
);

const UNLIKELY = 0;
export const POSSIBLE = 1;
export const LIKELY = 2;
export const CERTAIN = 3;

/** How well a label names a total. */
export function plausibility(total: Total, label: string): number {
  if (SOMETHING_ELSE.test(label)) return total === "points" && /^high ?score$/.test(label) ? POSSIBLE : UNLIKELY;
  const [saysPoints, saysLives, saysGained] = [POINTS.test(label), LIVES.test(label), GAINED.test(label)];
  if (total === "points") {
    if (saysLives) return saysPoints ? POSSIBLE : UNLIKELY;
    if (!saysPoints) return FINAL.test(label) ? POSSIBLE : UNLIKELY;
    if (/bonus|extra/.test(label)) return POSSIBLE;
    return FINAL.test(label) ? CERTAIN : LIKELY;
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
export function bestLabelled(total: Total, numbers: readonly PrintedNumber[]): PrintedNumber | undefined {
  const ranks = numbers.map(({ label }) => plausibility(total, label));
  const best = ranks.reduce((a, b) => Math.max(a, b), POSSIBLE);
  return numbers[ranks.lastIndexOf(best)];
}

/**
 * Chooses a total among an output's numbers: by its label, or else by its place if that leaves no doubt.
 *
 * @param points - For the lives gained: the number that was taken for the points, which is not among `numbers`.
 */
export function chooseByLabels(
  total: Total,
  numbers: readonly PrintedNumber[],
  points?: PrintedNumber,
): PrintedNumber | undefined {
  const labelled = bestLabelled(total, numbers);
  if (labelled !== undefined) return labelled;
  const lives = total === "points" ? bestLabelled("livesGained", numbers) : undefined;
  const unnamed = numbers.filter((number) => number !== lives && !namesSomethingElse(total, number.label));
  const missing = total === "points" && lives === undefined ? 2 : 1;
  // A number in a banner has words beside it, but no colon.
  const groups = [
    unnamed,
    unnamed.filter(({ label }) => label === ""),
    unnamed.filter(({ heading }) => heading !== ""),
  ];
  const isSensible = ([first, second]: PrintedNumber[]): boolean =>
    total === "points" ? couldBeLives(second, first) : couldBeLives(first, points);
  return groups.find((group) => group.length > 0 && group.length <= missing && isSensible(group))?.[0];
}

/** Whether a number with no known label can be taken for the lives gained. The 2024 of `Pac-Man 2024` cannot. */
function couldBeLives(number: PrintedNumber | undefined, points: PrintedNumber | undefined): boolean {
  if (number === undefined || points === undefined || number.label + points.label === "") return true;
  return number.value < 100 && (number.heading !== "" || number.index > points.index);
}

const KATA_HEADINGS: Record<Total, string> = { points: "total points", livesGained: "lives gained" };

export function report(total: Total, { value, text, label, heading, index }: PrintedNumber): Reported {
  // Without a colon, the label is a guess. In `3 at start + 1 gained = 4`, the 1 is not labelled "at start".
  const isUnlabelled = label === "" || (heading === "" && namesSomethingElse(total, label));
  const place = isUnlabelled ? `number ${index + 1} of the output` : `labelled ${quote(label)}`;
  const source = heading === KATA_HEADINGS[total] ? undefined : `${text} (${place})`;
  return { value, source, isNamed: plausibility(total, label) >= LIKELY };
}
