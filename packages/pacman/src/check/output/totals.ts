/** The two totals that the kata asks for. */
export type Total = "points" | "livesGained";

/** A total as a program reported it. */
export interface Reported {
  readonly value: number;
  /** Where it was found, such as `the number labelled "score"`. */
  readonly source: string;
}

/** What could be read from a program's output. */
export interface Totals {
  readonly points?: Reported | undefined;
  readonly livesGained?: Reported | undefined;
  /** Whether the program is known to print the lives left in place of the lives gained. */
  readonly printsLivesLeft?: boolean;
}

export type OutputReader = (output: string) => Totals;
