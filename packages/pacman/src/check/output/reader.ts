// The kata fixes no format. So first find what each number of a program's output is, from its label and from how it moves
// between cases, and only then read the totals. A number is never taken because it happens to be right.
import { quote } from "@games/core-text";
import type { Rules } from "../../rules/readings";
import { type Events, movementOf, type Sighting } from "./movement";
import { findNumbers, type PrintedNumber } from "./numbers";
import type { OutputReader, Reported, Total, Totals } from "./totals";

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

/** What a program printed for a case. */
export interface Printout {
  readonly events: Events;
  readonly numbers: readonly PlacedNumber[];
}

/** What a place is known to hold. */
interface Role {
  readonly total: Total;
  /** Whether the program itself calls it that, outside its log. */
  readonly isStated: boolean;
}

/** How many groups with no label are kept. Of those with a label, only the last of each kind can be a total. */
const BARE_GROUPS = 8;
/** The first cases are the checkpoints', in which a number's movement is plainest. */
const CASES_COMPARED = 80;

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

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

/** Reads one output by its labels. Just two numbers with no label are the points, and then the lives gained. */
export const readAlone: OutputReader["read"] = (output) => {
  const numbers = placeNumbers(output);
  return pickTotals(numbers, (number) => {
    const { meaning, repeats, namesEntity, isBare } = number;
    if (isBare) return { total: byPosition(number, numbers), isStated: false };
    const isClear = meaning !== undefined && meaning !== "lives" && (repeats > 1 || !namesEntity);
    return isClear ? { total: meaning, isStated: repeats === 1 } : undefined;
  });
};

function byPosition(number: PlacedNumber, numbers: readonly PlacedNumber[]): Total {
  const isAfterPoints = numbers.some((other) => other !== number && other.meaning === "points");
  return isAfterPoints || (number !== numbers[0] && numbers[0]?.isBare) ? "livesGained" : "points";
}

type Seen = Sighting & { readonly number: PlacedNumber; readonly printout: Printout };

/** What the number at one place is, if it is a total. */
function roleOf(seen: readonly Seen[], printouts: readonly Printout[], rules: Rules): Role | undefined {
  const [{ number, printout }] = seen as [Seen];
  const isLog = seen.some((each) => each.number.repeats !== number.repeats);
  if (isLog && number.isEarlierRow) return undefined;
  const movement = movementOf(seen.slice(0, CASES_COMPARED), rules);
  // A sentence whose number never changes, such as `You start with 5000 points`, explains the game.
  const isRemark = (number.namesEntity && !isLog) || (number.follows && movement === "still" && number.value !== 0);
  const meaning = isRemark ? undefined : number.meaning;
  // A message about an event, such as `Ouch! 2 lives left`, is missing from most quiet games, and is soon out of date.
  const isQuiet = ({ losesLife, livesGained }: Events): boolean => !losesLife && livesGained === 0;
  const isUsual = 2 * seen.filter(isQuiet).length >= printouts.filter(({ events }) => isQuiet(events)).length;

  function total(): Total | undefined {
    if (meaning === "livesGained" && movement === "livesLeft") return movement;
    const isLikeLog = isLog && (movement === "other" || (!isUsual && movement !== meaning));
    if (meaning === "points" || meaning === "livesGained") return isLikeLog ? undefined : meaning;
    if (movement === "livesLeft") return isUsual ? movement : undefined;
    if (meaning === "livesLeft" || movement === "other") return undefined;
    if (movement === "livesGained" || (movement === "points" && meaning === undefined)) return movement;

    // Its movement tells nothing. The lives left are not 0 before a life is lost, so a 0 there can only be those gained.
    const isZero = movement === "still" && number.value === 0 && seen.some(({ losesLife }) => !losesLife);
    const usual = seen.every((each) => each.number.isBare) ? byPosition(number, printout.numbers) : undefined;
    if (usual === "points" && number.value > 0) return usual;
    return isZero && (meaning === "lives" || usual === "livesGained") ? "livesGained" : undefined;
  }
  const found = total();
  // A greeting may give the starting score.
  const isGreeting = movement === "still" && found === "points" && number.value === rules.points;
  return found && { total: found, isStated: meaning === found && !isLog && !isGreeting };
}

/** A reader for the format of the program that made these printouts. */
export function learnReader(
  printouts: readonly Printout[],
  numbersOf: (output: string) => readonly PlacedNumber[],
  rules: Rules,
): OutputReader {
  const sightings = printouts.flatMap((printout) =>
    printout.numbers.map((number): Seen => ({ ...printout.events, value: number.value, number, printout })),
  );
  const places = groupBy(sightings, ({ number }) => number.place);
  const roles = new Map(Array.from(places, ([place, seen]) => [place, roleOf(seen, printouts, rules)]));
  for (const place of contradicted(places, roles)) roles.delete(place);
  const valuesOf = (total: Total): number[] =>
    sightings.filter(({ number }) => roles.get(number.place)?.total === total).map(({ value }) => value);
  const gains = valuesOf("livesGained");
  const omitsZero = gains.length > 0 && !gains.includes(0);

  function read(output: string): Totals {
    const totals = pickTotals(numbersOf(output), ({ place }) => roles.get(place));
    const isOmitted = omitsZero && totals.livesGained === undefined && !hasLivesInWords(output);
    return isOmitted ? { ...totals, livesGained: { value: 0, source: "0 (no number is given)" } } : totals;
  }
  return { read, showsLives: gains.length + valuesOf("livesLeft").length > 0 };
}

/** The places whose role rests on movement alone, where another place speaks against it. */
function contradicted(places: ReadonlyMap<string, Seen[]>, roles: ReadonlyMap<string, Role | undefined>): string[] {
  const all = Array.from(places, ([place, seen]) => ({
    place,
    seen,
    meaning: seen[0]?.number.meaning,
    ...roles.get(place),
  }));
  // What a program calls its lives gained is its answer, even if that is the lives left and its log has the right number.
  const isMislabelled = all.some(({ meaning, total }) => meaning === "livesGained" && total === "livesLeft");
  // A number that is always 0 may be lives gained that never rise, so the lives left may not be there in their place.
  const hasIdleZero = all.some(
    ({ seen, total }) => total === undefined && seen.length > 1 && seen.every(({ value }) => value === 0),
  );
  return all
    .filter(
      ({ meaning, total, isStated }) =>
        (total === "livesGained" && isMislabelled && !isStated) ||
        (total === "livesLeft" && hasIdleZero && meaning === undefined),
    )
    .map(({ place }) => place);
}

export function hasLivesInWords(output: string): boolean {
  return /\b(?:one|two|three|four|five|zero) (?:\w+ )?li[fv]e|\bli[fv]e[\w ]{0,20}: (?:one|two|three|zero|none)\b/i.test(
    output,
  );
}

/** Each total is what the program states last. Only if it states none does the last number that is that total count. */
function pickTotals(numbers: readonly PlacedNumber[], roleOf: (number: PlacedNumber) => Role | undefined): Totals {
  function pick(total: Total): Reported | undefined {
    const candidates = numbers.filter((number) => roleOf(number)?.total === total);
    const number = candidates.findLast((each) => roleOf(each)?.isStated) ?? candidates.at(-1);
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
