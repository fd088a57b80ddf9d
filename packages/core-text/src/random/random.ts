import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { inRange } from "../input/arguments";

/** The largest seed. */
export const MAX_SEED: number = 2 ** 32 - 1;

/** What every game's generator takes. */
export interface GenerateOptions {
  /** A whole number from 0 to 2³² − 1. The same seed and size give the same text on any machine. */
  readonly seed: number;
  /** How large an input to make, in the game's own unit. The default is within the kata's own terms. */
  readonly size?: number | undefined;
}

/** Seeded random choices. They use whole numbers alone, so they are the same on any machine. */
export class Random {
  // Unlike the xorshift family, the Mersenne Twister gives unrelated first values for consecutive seeds.
  private readonly source: RandomGenerator;

  constructor(seed: number | undefined) {
    this.source = mersenne(inRange("seed", seed, 0, MAX_SEED));
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return uniformInt(this.source, min, max);
  }

  /** True `percent` times in a hundred. */
  chance(percent: number): boolean {
    return this.int(1, 100) <= percent;
  }

  /** One of some choices. Repeat a choice to make it likelier. */
  pick<T>(choices: ArrayLike<T>): T {
    return choices[this.int(0, choices.length - 1)] as T;
  }
}
