import type { Grid } from "@games/core-text";
import type { Course } from "../rules/course";
import { rideAndSketch, sketch } from "../rules/draw";
import type { Action, Participant } from "../rules/participant";
import type { Ride } from "../rules/ride";
import { namesEndInCounts } from "./parse";

export function scoreSentence({ name, score }: Pick<Ride, "name" | "score">): string {
  return `${name} score is ${score}`;
}

/** The kata's output for one participant: the drawing, then the score. */
export function formatResult(ride: Ride): string {
  return resultText({ ride, grid: sketch(ride) });
}

export function resultText({ ride, grid }: { readonly ride: Ride; readonly grid: Grid }): string {
  return `${grid}${scoreSentence(ride)}\n`;
}

/**
 * Rides a plan, and gives `write` the text of `formatResult` in pieces, the drawing as ASCII bytes. It is the fast way
 * to a file or a pipe. The bytes are only lent: `write` must copy any that it keeps.
 *
 * @throws InputError if the plan is illegal, before anything is written.
 */
export function writeResult(
  course: Course,
  participant: Participant,
  write: (piece: Uint8Array | string) => void,
): void {
  const { ride, grid } = rideAndSketch(course, participant);
  write(grid.bytes);
  write(`${scoreSentence(ride)}\n`);
}

/** An action's line in a race, with no line end. */
export function formatAction({ kind, column, length }: Action): string {
  return `Action ${column} ${kind}${kind === "jump" ? ` ${length}` : ""}`;
}

/** Writes a race as the statement's examples are spelt, so that `parseRace` reads it back. */
export function formatRace(race: {
  readonly course: Pick<Course, "rows">;
  readonly participants: readonly Participant[];
}): string {
  // Names that would be taken for a name and a count get the count as well.
  const counted = namesEndInCounts(race.participants);
  const plans = race.participants.flatMap(({ name, actions }) => [
    `Participant ${name}${counted ? ` ${actions.length}` : ""}`,
    ...actions.map(formatAction),
  ]);
  return `${[race.course.rows.length, ...race.course.rows, ...plans].join("\n")}\n`;
}
