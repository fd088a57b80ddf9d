import { RIGHT, type Settings } from "./program";

export interface Fault {
  readonly name: string;
  readonly change: Partial<Settings>;
  /** The topic whose rule it breaks. */
  readonly topic: string;
  /** Matches the sentence of each known mistake that is true of it. */
  readonly says: RegExp;
  /** Whether the lives gained then never move, so that nothing shows what that number is unless it has a label. */
  readonly hidesLives?: boolean;
}

function fault(name: string, topic: string, says: RegExp, change: Partial<Settings>): Fault {
  return { name, topic, says, change };
}

export const FAULTS: readonly Fault[] = [
  fault("starts at 0", "start", /starting points are left out/, { points: 0 }),
  fault("starts with 2 lives", "start", /started with 2 lives/, { lives: 2 }),
  fault("Melon is 100", "food", /^Melon is counted as 100 /, { food: { ...RIGHT.food, Melon: 100 } }),
  fault("ghosts never double", "ghosts", /Every ghost is scored as the first/, { nextGhost: (worth) => worth }),
  fault("ghosts keep doubling", "ghosts", /keep doubling/, { nextGhost: (worth) => 2 * worth }),
  fault("food resets ghosts", "ghosts", /broken by food/, { foodResetsGhosts: true }),
  fault("loses two lives", "lives", /takes two lives/, { livesPerGhost: 2 }),
  fault("loses no life", "lives", /took no life/, { livesPerGhost: 0 }),
  fault("> for ≥", "extra-life", /exactly 10,000 points/, { earnsLife: (points, next) => points > next }),
  { ...fault("no extra life", "extra-life", /No life is ever gained/, { earnsLife: () => false }), hidesLives: true },
  fault("drops the remainder", "extra-life", /starts again from 0/, { nextLife: (points) => points + 10_000 }),
  fault("a life on every step", "extra-life", /on every step/, { nextLife: (_, next) => next }),
  fault("a life is not given", "extra-life", /counted but not given/, { givesLife: false }),
  fault("never ends", "game-over", /nothing stopped the game/, { isOver: () => false }),
  fault("ends below zero", "game-over", /one life late, as if the test/, { isOver: (lives) => lives < 0 }),
  // A program that also prints only at death gives no total if it gets as far as the last entity.
  fault("skips the last entity", "format", /last entity is not played|as far as the last entity/, {
    played: (names) => names.slice(0, -1),
  }),
];
