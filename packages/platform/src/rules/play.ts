import type { Level } from "./level";

/** A play's moves. `line` and `column` say where they end in a text, for the error if they run out. */
export interface Inputs {
  /** The letters F, U and J. */
  readonly inputs: string;
  readonly line?: number;
  readonly column?: number;
}

/** Inputs to play on a level. */
export interface Play extends Inputs {
  readonly level: Level;
}
