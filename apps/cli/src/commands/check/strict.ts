import type { Kata, Sample } from "@games/core-text/check";

/** The same kata, but one that accepts only its first reading of the rules. */
export function strictKata(kata: Kata): Kata {
  const adapt = kata.adapt?.bind(kata);
  return {
    ...kata,
    readings: kata.readings.slice(0, 1),
    adapt: adapt && ((samples: readonly Sample[]): Kata => strictKata(adapt(samples))),
  };
}
