/** The two totals that the kata asks for. */
export type Total = "points" | "livesGained";

/** A total as a program reported it. */
export interface Reported {
  readonly value: number;
  /** Where it was found, such as `the number labelled "score"`, unless its label is the kata's own. */
  readonly source?: string | undefined;
  /** Whether its label clearly names this total. */
  readonly isNamed?: boolean | undefined;
}

/** What could be read from a program's output. */
export interface Totals {
  readonly points?: Reported | undefined;
  readonly livesGained?: Reported | undefined;
  /** A number of lives that is not the lives gained. */
  readonly livesLeft?: Reported | undefined;
}

export type OutputReader = (output: string) => Totals;

/** The numbers that a program is expected to print. */
export interface Values {
  readonly points: number;
  readonly livesGained?: number | undefined;
  readonly livesLeft?: number | undefined;
}

export function parseTotals(text: string): Values | undefined {
  const whole = /^Total points: (-?\d+)\nLives gained: (-?\d+)\n$/.exec(text);
  return whole ? { points: Number(whole[1]), livesGained: Number(whole[2]) } : undefined;
}
