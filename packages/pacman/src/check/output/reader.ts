// The kata fixes no format. So first find what each number of a program's output is, from its label and from how it moves
// between cases, and only then read the totals. A number is never taken because it happens to be right.
import { quote } from "@games/core-text";
import type { Rules } from "../../rules/readings";
import type { PrintedNumber } from "./numbers";
import { type PlacedNumber, placeNumbers } from "./places";
import { byPosition, findRoles, type Printout, type Role } from "./roles";
import type { OutputReader, Reported, Total, Totals } from "./totals";

/** Reads one output, which shows no movement: by its labels, or as just two numbers. */
export function readAlone(output: string): Totals {
  const numbers = placeNumbers(output);
  return pickTotals(numbers, (number) => {
    const { meaning, repeats, namesEntity, isBare } = number;
    if (isBare) return { total: byPosition(number, numbers), isStated: false };
    const isClear = meaning !== undefined && meaning !== "lives" && (repeats > 1 || !namesEntity);
    return isClear ? { total: meaning, isStated: repeats === 1 } : undefined;
  });
}

/** A reader for the format of the program that made these printouts. */
export function learnReader(
  printouts: readonly Printout[],
  numbersOf: (output: string) => readonly PlacedNumber[],
  rules: Rules,
): OutputReader {
  const roles = findRoles(printouts, rules);
  const printed = printouts.flatMap(({ numbers }) => numbers);
  const valuesOf = (total: Total): number[] =>
    printed.filter(({ place }) => roles.get(place)?.total === total).map(({ value }) => value);
  const gains = valuesOf("livesGained");
  const omitsZero = gains.length > 0 && !gains.includes(0);

  function read(output: string): Totals {
    const totals = pickTotals(numbersOf(output), ({ place }) => roles.get(place));
    const isOmitted = omitsZero && totals.livesGained === undefined && !hasLivesInWords(output);
    return isOmitted ? { ...totals, livesGained: { value: 0, source: "0 (no number is given)" } } : totals;
  }
  return { read, showsLives: gains.length + valuesOf("livesLeft").length > 0 };
}

export function hasLivesInWords(output: string): boolean {
  return /\b(?:one|two|three|four|five|zero) (?:\w+ )?li[fv]e|\bli[fv]e[\w ]{0,20}: (?:one|two|three|zero|none)\b/i.test(
    output,
  );
}

/** Each total is what the program states last, or calls final. Only if it states none does a log's last value count. */
function pickTotals(numbers: readonly PlacedNumber[], roleOf: (number: PlacedNumber) => Role | undefined): Totals {
  function pick(total: Total): Reported | undefined {
    const candidates = numbers.filter((number) => roleOf(number)?.total === total);
    const stated = candidates.filter((number) => roleOf(number)?.isStated);
    const number = stated.findLast(({ words }) => /total|final/.test(words)) ?? stated.at(-1) ?? candidates.at(-1);
    return number && report(number, total);
  }
  return { points: pick("points"), livesGained: pick("livesGained"), livesLeft: pick("livesLeft") };
}

const KATA_LABELS: Partial<Record<Total, string>> = { points: "total points", livesGained: "lives gained" };

function report({ value, text, words, meaning, nth }: PrintedNumber, total: Total): Reported {
  // Words that we do not know may belong to another number, so they are not quoted.
  const place = meaning === undefined ? `number ${nth + 1} of its line` : `labelled ${quote(words)}`;
  // A number of lives is too small to have its digits grouped, so `1.731` has a fraction.
  const asLives = Number(text.replace(",", "."));
  return {
    value: total === "points" || Number.isNaN(asLives) ? value : asLives,
    source: words === KATA_LABELS[total] ? undefined : `${text} (${place})`,
  };
}
