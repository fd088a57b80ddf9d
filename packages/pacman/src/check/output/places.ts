import { findNumbers, type PrintedNumber } from "./numbers";

/**
 * A number, with a name for its place that carries over to the program's other outputs. Both lines of `1 Dot 5010` and
 * `2 Key 10010` hold a group of the same kind: two numbers with no label. A place is a kind of group, how far that group
 * is from the output's end, and a position in it.
 */
export interface PlacedNumber extends PrintedNumber {
  readonly place: string;
  /** How many groups of its kind the output has. */
  readonly repeats: number;
  /** Whether its group has several numbers, and a later group is of the same kind. */
  readonly isEarlierRow: boolean;
  /** Whether the output is only one or two numbers, and this one has no label. */
  readonly isBare: boolean;
}

/** How many groups with no label are kept. Of those with a label, only the last of each kind can be a total. */
const BARE_GROUPS = 8;

export function placeNumbers(output: string): PlacedNumber[] {
  const numbers = findNumbers(output);
  const kinds = groupBy(
    [...groupBy(numbers, (number) => `${number.line} ${nameOf(number)}`).values()],
    (group) => `${nameOf(group[0] as PrintedNumber)}/${group.length}`,
  );
  const placed = [...kinds].flatMap(([kind, groups]) =>
    groups
      .slice(groups[0]?.[0]?.words === "" ? -BARE_GROUPS : -1)
      .reverse()
      .flatMap((group, fromEnd) =>
        group.map((number, position) => ({
          ...number,
          place: `${kind}/${fromEnd}/${position}`,
          repeats: groups.length,
          isEarlierRow: group.length > 1 && fromEnd > 0,
          isBare: numbers.length <= 2 && number.words === "",
        })),
      ),
  );
  return placed.sort((a, b) => a.line - b.line || a.nth - b.nth);
}

/** `1 life` and `2 lives` have the same name, but `Lives: 2` has another. */
function nameOf({ words, follows }: PrintedNumber): string {
  return follows && words !== "" ? `# ${words.replace(/\blives\b/g, "life").replace(/s\b/g, "")}` : words;
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}
