import type { Course } from "./course";

/** Where something was written in a text, for the error if it proves illegal. */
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

/** A rider and their plan. */
export interface Participant extends Written {
  readonly name: string;
  readonly actions: readonly Action[];
}

/** A whole input. */
export interface Race {
  readonly course: Course;
  readonly participants: readonly Participant[];
  /** The line that each row of the map was written on, top first. */
  readonly rowLines: readonly number[];
}
