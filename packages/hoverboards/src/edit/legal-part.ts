import { attempt, type InputError, isInputError } from "@games/core-text";
import { type Course, paved } from "../rules/course";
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

/** How far a parsed plan gets. An illegal one has no ride, but an editor can show the way up to its fault. */
export function legalPart(course: Course, participant: Participant): LegalPart {
  const whole = attempt(() => ride(course, participant));
  if (!isInputError(whole)) return { ride: whole };
  const fault = faultOf(participant, whole);
  const lenient = rideUpToFault(paved(course.rows), participant);
  const lastColumn = fault?.column ?? firstHole(course, lenient) - 1;
  return { ride: lenient, lastColumn, fault };
}

function faultOf({ actions }: Participant, error: InputError): Action | undefined {
  return actions.find(({ line }) => line === error.line);
}

function rideUpToFault(course: Course, participant: Participant): Ride {
  const result = attempt(() => ride(course, participant));
  if (!isInputError(result)) return result;
  const actions = participant.actions.filter(({ line = 0 }) => line < (result.line ?? 0));
  return rideUpToFault(course, { ...participant, actions });
}

/** The first column in which a ride on the paved course runs over paving. */
function firstHole({ rows, width }: Course, { legs }: Ride): number {
  const ground = rows.at(-1) as string;
  for (const { kind, column, row, cells } of legs) {
    const gap = kind === "ride" && row === 0 ? ground.slice(column, column + cells).indexOf(" ") : -1;
    if (gap >= 0) return column + gap;
  }
  return width;
}
