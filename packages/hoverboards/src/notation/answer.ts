import type { TextInput } from "@games/core-text";
import { rideAndDrawShared } from "../fast/shared-drawing";
import { type Choice, choicesAt } from "../rules/choices";
import type { Course } from "../rules/course";
import type { Participant } from "../rules/participant";
import { Ride } from "../rules/ride";
import type { Place } from "../rules/terrain";
import { assertCourse, assertPlace, planOf } from "./arguments";
import { resultText } from "./format";
import { parseRace } from "./parse";

/**
 * The kata's output for a whole input: each participant's drawing and score.
 *
 * @throws InputError for the first fault in the text, or the first illegal plan.
 */
export function answer(text: TextInput): string {
  const { course, participants } = parseRace(text);
  return participants.map((each) => resultText(rideAndDrawShared(course, each, planOf(each)))).join("");
}

/**
 * Rides a participant's plan. The time depends on the number of legs, not on their lengths.
 *
 * @throws InputError if the plan is illegal.
 */
export function ride(course: Course, participant: Participant): Ride {
  assertCourse(course);
  return new Ride(course, participant, planOf(participant));
}

/** The actions that a rider who stands at a place can take. There are none on a blank cell or on the finish line. */
export function legalActions(course: Course, place: Place): Choice[] {
  assertCourse(course);
  assertPlace(place);
  return choicesAt(course, place);
}
