import { attempt, isInputError } from "@games/core-text";
import { explainPlan } from "../explain/steps";
import { type Course, withoutHoles } from "../rules/course";
import type { IllegalPlan } from "../rules/illegal-plans";
import type { Action, Participant } from "../rules/participant";
import { type Ride, ride } from "../rules/ride";

/** As much of a plan as can be shown. */
export interface LegalPart {
  /** A ride of the actions before the fault. It runs on past `lastColumn`, over any holes. */
  readonly ride: Ride;
  /** For an illegal plan, the last column that the rider gets to. */
  readonly lastColumn?: number;
  /** The action at fault. There is none if the rider meets a hole. */
  readonly fault?: Action | undefined;
}

/** How far a plan gets. An illegal one has no ride, but an editor can show the way up to its fault. */
export function legalPart(course: Course, participant: Participant): LegalPart {
  const last = explainPlan(course, participant).at(-1);
  if (last?.fault === undefined) return { ride: ride(course, participant) };
  const { action } = last.fault;
  const lastColumn = action?.column ?? last.leg.column - 1;
  return { ride: rideUpToFault(withoutHoles(course.rows), participant), lastColumn, fault: action };
}

function rideUpToFault(course: Course, { name, actions }: Participant): Ride {
  const result = attempt(() => ride(course, { name, actions }));
  if (!isInputError(result)) return result;
  return rideUpToFault(course, { name, actions: actions.slice(0, (result as IllegalPlan).actionIndex ?? 0) });
}
