// How a number moves between cases shows what it is, even in a program that gets it wrong.
import { explain } from "../../explain/steps";
import { type Entity, Food, INVINCIBLE_GHOST, VULNERABLE_GHOST } from "../../rules/entities";
import type { Rules } from "../../rules/readings";
import type { Total } from "./totals";

/** What happens in a case, by the rules. */
export interface Events {
  /** The food that is eaten, in order; `undefined` if a ghost is eaten too. */
  readonly meal: string | undefined;
  readonly length: number;
  readonly losesLife: boolean;
  readonly livesGained: number;
}

export function eventsOf(entities: readonly Entity[], rules: Rules): Events {
  const steps = [...explain(entities, rules)];
  const meets = (wanted: Entity): boolean => steps.some(({ entity }) => entity === wanted);
  const food = steps.flatMap(({ entity }) => (entity instanceof Food ? `${entity.name},` : []));
  return {
    meal: meets(VULNERABLE_GHOST) ? undefined : food.join(""),
    length: entities.length,
    losesLife: meets(INVINCIBLE_GHOST),
    livesGained: steps.reduce((sum, { livesChange }) => sum + Math.max(0, livesChange), 0),
  };
}

/** One number's value in one case. */
export interface Sighting extends Events {
  readonly value: number;
}

/** `still` is a number that never moves. `other` moves as no total does, and `unclear` too little like any. */
export type Movement = Total | "still" | "other" | "unclear";

type PairTest = (one: Sighting, other: Sighting) => boolean;

/** Among the pairs of cases that `isPair` picks, the share that pass a test; `NaN` if there are none. */
function shareOf(sightings: readonly Sighting[], isPair: PairTest, test: PairTest): number {
  let [pairs, passing] = [0, 0];
  for (const one of sightings) {
    for (const other of sightings.filter((each) => each !== one && isPair(one, each))) {
      pairs++;
      if (test(one, other)) passing++;
    }
  }
  return passing / pairs;
}

const rises: PairTest = (one, other) => other.value > one.value;
const falls: PairTest = (one, other) => other.value < one.value;
const stays: PairTest = (one, other) => other.value === one.value;
/** A fault spoils some pairs, so a pattern needs only this share of them. */
const MOST = 2 / 3;

export function movementOf(sightings: readonly Sighting[], rules: Rules): Movement {
  if (sightings.every(({ value }) => value === sightings[0]?.value)) return "still";

  // Points rise with more food, and by more than a count of entities would. The points of the last step often fall.
  const meals = sightings.filter(({ meal }, nth) => sightings.findIndex((each) => each.meal === meal) === nth);
  const eatsMore: PairTest = (one, other) => one.meal !== undefined && other.meal?.startsWith(one.meal) === true;
  const risesFast: PairTest = (one, other) => other.value - one.value > Math.abs(other.length - one.length) + 1;
  if (shareOf(meals, eatsMore, risesFast) >= MOST) return "points";
  const isLarge = sightings.filter(({ value }) => value >= 100).length > sightings.length / 2;
  if (!isLarge) return asLives(sightings, rules);
  return shareOf(meals, eatsMore, falls) > 0.1 ? "other" : "unclear";
}

/** Lives move only when one is gained or lost. Those left fall at an invincible ghost, and those gained do not. */
function asLives(sightings: readonly Sighting[], rules: Rules): Movement {
  const gainAlike: PairTest = (one, other) => one.livesGained === other.livesGained;
  const areCalm: PairTest = (one, other) => gainAlike(one, other) && !one.losesLife && !other.losesLife;
  const loses: PairTest = (one, other) => gainAlike(one, other) && !one.losesLife && other.losesLife;
  const gains: PairTest = (one, other) => one.livesGained < other.livesGained;
  if (shareOf(sightings, areCalm, stays) < MOST) return "other";
  if (shareOf(sightings, loses, falls) >= MOST) return "livesLeft";
  if (shareOf(sightings, loses, stays) < MOST || shareOf(sightings, gainAlike, stays) < MOST) return "other";
  if (!(shareOf(sightings, gains, rises) > 0)) return "unclear";

  // A program that loses no lives has lives left that only rise, but they do not start at 0.
  const calmest = sightings.reduce((least, each) => (each.livesGained < least.livesGained ? each : least));
  const start = Math.floor(calmest.value) - calmest.livesGained;
  return start === 0 ? "livesGained" : start === rules.lives ? "livesLeft" : "other";
}
