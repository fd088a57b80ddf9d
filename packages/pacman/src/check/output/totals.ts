/** What a number in an output can be, of the things that are judged. */
export type Total = "points" | "livesGained" | "livesLeft";

/** A total as a program printed it. */
export interface Reported {
  readonly value: number;
  /** Which number it is, such as `5010 (labelled "score")`, unless its label is the kata's own. */
  readonly source?: string | undefined;
}

/** The totals that were found in an output. */
export type Totals = { readonly [Name in Total]?: Reported | undefined };

/** Reads the outputs of one program. */
export interface OutputReader {
  read(output: string): Totals;
  /** Whether the program prints any number of lives. */
  readonly showsLives: boolean;
}
