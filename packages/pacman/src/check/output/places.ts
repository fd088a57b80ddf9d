import { bestLabelled, CERTAIN, LIKELY, plausibility } from "./labels";
import type { ParsedOutput, PrintedNumber } from "./numbers";
import type { Total } from "./totals";

/**
 * A place names one number in a way that carries over to a program's other outputs. In `Punkte: 5010 Leben: 0`, the 5010
 * is at `grouped/after the word punkte/-1`, the last number after that word, and also at `grouped/anywhere/0`.
 */
export type Places = ReadonlyMap<string, PrintedNumber>;

/** How far to count from each end, among the numbers that share a description. */
const DEPTH = { byWords: 2, anywhere: 12 };

const singular = (words = ""): string => words.replace(/\blives\b/g, "life").replace(/s\b/g, "");

function descriptionsOf({ label, before, after }: PrintedNumber): string[] {
  return [
    label && `labelled ${singular(label)}`,
    before && `after the word ${singular(before.split(" ").at(-1))}`,
    after && `before the word ${singular(after.split(" ")[0])}`,
    "anywhere",
  ].filter((description) => description !== "");
}

/** Whether a place is found by its words. A program may leave such a number out when it would be 0. */
export function isNamedByWords(place: string): boolean {
  return !place.includes("/anywhere/");
}

/**
 * A program that labels a number as a total has said what its answer is, even if another number would be right. Only
 * another number with such a label can stand in for it, and none that comes before a `Total` or a `Final`.
 */
function isOverruled(total: Total, number: PrintedNumber, stated: PrintedNumber | undefined): boolean {
  const rank = plausibility(total, stated?.label ?? "");
  if (stated === undefined || rank < LIKELY) return false;
  // In `Score 10 Lives gained 0 Bye` and `Points, lives gained: 10, 0`, it is unclear which number a label belongs to.
  if (number.line === stated.line && stated.heading !== stated.label) return false;
  const isEarlier = number.index < stated.index && (rank === CERTAIN || number.label === stated.label);
  return isEarlier || plausibility(total, number.label) < LIKELY;
}

/** The places in an output that could hold a total. A number of lives is too small to have its digits grouped. */
export function findPlaces(printed: ParsedOutput, total: Total): Places {
  const places = new Map<string, PrintedNumber>();
  for (const style of total === "points" ? (["grouped", "plain"] as const) : (["plain"] as const)) {
    const numbers = printed[style];
    const stated = bestLabelled(
      total,
      numbers.filter(({ line }) => !printed.logLines?.has(line)),
    );
    const groups = new Map<string, PrintedNumber[]>();
    for (const number of numbers.filter((each) => !isOverruled(total, each, stated))) {
      for (const description of descriptionsOf(number)) {
        const group = groups.get(description) ?? [];
        groups.set(description, group);
        group.push(number);
      }
    }
    for (const [description, group] of groups) {
      const depth = Math.min(group.length, description === "anywhere" ? DEPTH.anywhere : DEPTH.byWords);
      for (let count = 0; count < depth; count++) {
        for (const at of [-1 - count, count])
          places.set(`${style}/${description}/${at}`, group.at(at) as PrintedNumber);
      }
    }
  }
  return places;
}
