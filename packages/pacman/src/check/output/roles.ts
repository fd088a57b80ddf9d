// What each place in a program's outputs holds, from its label and from how it moves between cases.
import type { Rules } from "../../rules/readings";
import { type Events, movementOf, type Sighting } from "./movement";
import { groupBy, type PlacedNumber } from "./places";
import type { Total } from "./totals";

/** What a program printed for a case. */
export interface Printout {
  readonly events: Events;
  readonly numbers: readonly PlacedNumber[];
}

/** What a place is known to hold. */
export interface Role {
  readonly total: Total;
  /** Whether the program itself calls it that, outside its log. */
  readonly isStated: boolean;
}

type Seen = Sighting & { readonly number: PlacedNumber; readonly printout: Printout };

/** The first cases are the checkpoints', in which a number's movement is plainest. */
const CASES_COMPARED = 80;

/** The role of each place that holds a total. */
export function findRoles(printouts: readonly Printout[], rules: Rules): Map<string, Role> {
  const sightings = printouts.flatMap((printout) =>
    printout.numbers.map((number): Seen => ({ ...printout.events, value: number.value, number, printout })),
  );
  const places = Array.from(
    groupBy(sightings, ({ number }) => number.place),
    ([place, seen]) => ({
      place,
      meaning: seen[0]?.number.meaning,
      isAlwaysZero: seen.length > 1 && seen.every(({ value }) => value === 0),
      role: roleOf(seen, printouts, rules),
    }),
  );
  // What a program calls its lives gained is its answer, even if that is the lives left and its log has the right number.
  const isMislabelled = places.some(({ meaning, role }) => meaning === "livesGained" && role?.total === "livesLeft");
  // A number that is always 0 may be lives gained that never rise, so the lives left may not be there in their place.
  const hasIdleZero = places.some(({ role, isAlwaysZero }) => role === undefined && isAlwaysZero);

  const roles = new Map<string, Role>();
  for (const { place, meaning, role } of places) {
    if (role?.total === "livesGained" && isMislabelled && !role.isStated) continue;
    if (role?.total === "livesLeft" && hasIdleZero && meaning === undefined) continue;
    if (role !== undefined) roles.set(place, role);
  }
  return roles;
}

/** What the number at one place is, if it is a total. */
function roleOf(seen: readonly Seen[], printouts: readonly Printout[], rules: Rules): Role | undefined {
  const [{ number, printout }] = seen as [Seen];
  const isLog = seen.some((each) => each.number.repeats !== number.repeats);
  if (isLog && number.isEarlierRow) return undefined;
  const movement = movementOf(seen.slice(0, CASES_COMPARED), rules);
  // A message about an event, such as `Ouch! 2 lives left`, is missing from most quiet games, and is soon out of date.
  const isQuiet = ({ losesLife, livesGained }: Events): boolean => !losesLife && livesGained === 0;
  const isUsual = 2 * seen.filter(isQuiet).length >= printouts.filter(({ events }) => isQuiet(events)).length;
  // A sentence whose number never changes, such as `You start with 5000 points`, explains the game.
  const isRemark =
    (number.namesEntity && !isLog) || (number.follows && isUsual && movement === "still" && number.value !== 0);
  const meaning = isRemark ? undefined : number.meaning;

  function total(): Total | undefined {
    if (meaning === "livesGained" && movement === "livesLeft") return movement;
    const isLikeLog = isLog && (movement === "other" || (!isUsual && movement !== meaning));
    if (meaning === "points" || meaning === "livesGained") return isLikeLog ? undefined : meaning;
    if (movement === "livesLeft") return isUsual ? movement : undefined;
    if (meaning === "livesLeft" || movement === "other") return undefined;
    // A log's columns may not stand under their headings.
    if (movement === "livesGained" || (movement === "points" && (meaning === undefined || isLog))) return movement;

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

/** Just two numbers with no label are the points, and then the lives gained. */
export function byPosition(number: PlacedNumber, numbers: readonly PlacedNumber[]): Total {
  const isAfterPoints = numbers.some((other) => other !== number && other.meaning === "points");
  return isAfterPoints || (number !== numbers[0] && numbers[0]?.isBare) ? "livesGained" : "points";
}
