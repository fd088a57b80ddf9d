// The rules take only checked values. These functions check what a caller of the package passes in. A course and a ride
// are recognised by a method, not by `instanceof`, because they may come from a second copy of the package.
import { badArgument, isRecord } from "@games/core-text";
import type { ParsedParticipant } from "../fast/parsed-participant";
import type { Course } from "../rules/course";
import { ACTION_KINDS, type Action, type Participant, type Plan } from "../rules/participant";
import type { Ride } from "../rules/ride";
import type { Place } from "../rules/terrain";

export function assertCourse(course: Course): void {
  if (typeof course?.follow !== "function") throw badArgument("course", "a course from parseRace", course);
}

export function assertRide(ride: Ride): void {
  if (typeof ride?.showTo !== "function") throw badArgument("ride", "the result of ride(course, participant)", ride);
}

/** The place may be off the map. */
export function assertPlace(place: Place): void {
  if (Number.isInteger(place?.column) && Number.isInteger(place.row)) return;
  throw badArgument("place", "an object whose column and row are whole numbers", place);
}

/** This does not check the actions. */
export function assertParticipant(participant: Participant): void {
  if (!isRecord(participant)) throw badArgument("participant", "an object with a name and actions", participant);
  if (typeof participant.name !== "string") throw badArgument("participant's name", "a string", participant.name);
}

/** A participant's plan as it is now. Later changes to their actions do not change it. */
export function planOf(participant: Participant): Plan {
  assertParticipant(participant);
  return (participant as Partial<ParsedParticipant>).packedPlan?.() ?? checkedActions(participant.actions);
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
