import { badArgument, isRecord } from "@games/core-text";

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
  /** @internal The same actions, checked already, if the participant holds them in a form that is quicker to read. */
  checkedPlan?(): Plan | undefined;
}

/** A participant's actions as a rider reads them, one at a time. An array is a plan. */
export interface Plan {
  readonly length: number;
  at(index: number): Action | undefined;
}

/** A participant's plan as it is now. Later changes to their actions do not change it. */
export function planOf(participant: Participant): Plan {
  assertParticipant(participant);
  return participant.checkedPlan?.() ?? checkedActions(participant.actions);
}

/** Checks an argument, apart from its actions. */
export function assertParticipant(participant: Participant): void {
  if (!isRecord(participant)) throw badArgument("participant", "an object with a name and actions", participant);
  if (typeof participant.name !== "string") throw badArgument("participant's name", "a string", participant.name);
}

/** A copy of a caller's actions, with their types checked. Whether they are legal is for the ride to find out. */
export function checkedActions(actions: readonly Action[]): Action[] {
  if (!Array.isArray(actions)) throw badArgument("participant's actions", "an array", actions);
  return Array.from(actions, checkedAction);
}

export function checkedAction(action: Action): Action {
  if (!isRecord(action)) throw badArgument("action", "an object with a kind and a column", action);
  const { kind, column, length, line, indent } = action;
  if (!ACTION_KINDS.includes(kind)) throw badArgument("action's kind", `one of ${ACTION_KINDS.join(", ")}`, kind);
  if (typeof column !== "number") throw badArgument("action's column", "a number", column);
  if (kind === "jump" && typeof (length ?? 0) !== "number") throw badArgument("jump's length", "a number", length);
  return { kind, column, length: length ?? undefined, line, indent };
}
