import type { Course } from "./course";

/** Where something was written in a text, for the error if it proves illegal. */
export interface Written {
  /** The line, from 1. */
  readonly line?: number;
  /** How many blanks come before it on the line. */
  readonly indent?: number;
}

/** Numbers are capped here. No text has room for a map so wide or so high, so any larger one means the same. */
export const HUGE = 2_000_000_000;

export const ACTION_KINDS = ["ramp_up", "ramp_down", "loop", "jump"] as const;

/** What a rider does at a column. */
export interface Action extends Written {
  readonly kind: "ramp_up" | "ramp_down" | "loop" | "jump";
  readonly column: number;
  /** For a jump, how many cells it covers. */
  readonly length?: number | undefined;
}

/** What an action does, as one number: a jump's length, or one of the three below, in the order of the kinds. */
export type Move = number;
export const GO_UP: Move = -1;
export const GO_DOWN: Move = -2;
export const GO_ROUND: Move = -3;

/** The move of an action. One that makes no sense is a jump of no length, which is never legal. */
export function moveOf({ kind, length = 0 }: Action): Move {
  if (kind !== "jump") return -1 - ACTION_KINDS.indexOf(kind);
  return length > 0 && Number.isInteger(length) ? length : 0;
}

export function actionOf(move: Move, column: number): Action {
  return move < 0
    ? { kind: ACTION_KINDS[-1 - move] as Action["kind"], column }
    : { kind: "jump", column, length: move };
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
