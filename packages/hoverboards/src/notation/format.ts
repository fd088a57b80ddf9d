import { badArgument, type Grid } from "@games/core-text";
import { drawShared, rideAndDrawShared } from "../fast/shared-drawing";
import type { Course } from "../rules/course";
import type { Action, Participant } from "../rules/participant";
import type { Ride } from "../rules/ride";
import { assertCourse, assertParticipant, assertRide, checkedAction, planOf } from "./arguments";
import { namesEndInCounts } from "./parse";

/** What comes before the number in a score's line. */
export function scoreLabel(name: string): string {
  return `${name} score is `;
}

export function scoreSentence({ name, score }: Ride): string {
  return scoreLabel(name) + score;
}

/** The map's full rectangle with only this rider's path in it, as rows, top first. */
export function draw(ride: Ride): string[] {
  assertRide(ride);
  return drawShared(ride).rows();
}

/** The kata's output for one participant: the drawing, then the score. */
export function formatResult(ride: Ride): string {
  assertRide(ride);
  return resultText({ ride, drawing: drawShared(ride) });
}

export function resultText({ ride, drawing }: { readonly ride: Ride; readonly drawing: Grid }): string {
  return `${drawing}${scoreSentence(ride)}\n`;
}

/**
 * Rides a plan, and gives `write` the text of `formatResult` in pieces, the drawing as ASCII bytes. It is the fast way
 * to a file or a pipe. The bytes are reused for the next rider, so `write` must copy any that it keeps.
 *
 * @throws InputError if the plan is illegal, before anything is written.
 */
export function writeResult(
  course: Course,
  participant: Participant,
  write: (piece: Uint8Array | string) => void,
): void {
  assertCourse(course);
  if (typeof write !== "function") throw badArgument("last argument", "a function that writes", write);
  const { ride, drawing } = rideAndDrawShared(course, participant, planOf(participant));
  write(drawing.bytes);
  write(`${scoreSentence(ride)}\n`);
}

/** An action's line in a race, with no line end. */
export function formatAction(action: Action): string {
  const { kind, column, length } = checkedAction(action);
  return `Action ${column} ${kind}${kind === "jump" ? ` ${length}` : ""}`;
}

/** Writes a race as the statement's examples are spelt, so that `parseRace` reads it back. */
export function formatRace(race: {
  readonly course: Pick<Course, "rows">;
  readonly participants: readonly Participant[];
}): string {
  const [rows, participants] = [race?.course?.rows, race?.participants];
  if (!Array.isArray(rows) || !Array.isArray(participants))
    throw badArgument("race", "a course and an array of participants", race);
  participants.forEach(assertParticipant);
  // If every name already ends in what looks like its count of actions, the real count is added so that the name survives.
  const counted = namesEndInCounts(participants);
  const plans = participants.flatMap(({ name, actions }) => [
    `Participant ${name}${counted ? ` ${actions.length}` : ""}`,
    ...actions.map(formatAction),
  ]);
  return `${[rows.length, ...rows, ...plans].join("\n")}\n`;
}
