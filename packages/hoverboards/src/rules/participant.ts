/** Where something was written in a text, for the error if it turns out to be illegal. */
export interface Written {
  /** The line, from 1. */
  readonly line?: number;
  /** How many blanks come before it on the line. */
  readonly indent?: number;
}

export const ACTION_KINDS = ["ramp_up", "ramp_down", "loop", "jump"] as const;

/** What a rider does at a column. */
export interface Action extends Written {
  readonly kind: "ramp_up" | "ramp_down" | "loop" | "jump";
  readonly column: number;
  /** For a jump, how many cells it covers. */
  readonly length?: number | undefined;
}

/** A name and a list of actions. */
export interface Participant extends Written {
  readonly name: string;
  readonly actions: readonly Action[];
}

/** A participant's actions as a rider reads them, one at a time. An array is a plan. */
export interface Plan {
  readonly length: number;
  at(index: number): Action | undefined;
}
