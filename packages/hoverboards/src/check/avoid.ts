// Ways to rewrite a race so that it does not trigger a mistake. Each gives `undefined` for a race that is safe as it is.
import { attempt, Grid, isInputError } from "@games/core-text";
import { answer, ride } from "../notation/answer";
import { formatRace } from "../notation/format";
import { parseRace } from "../notation/parse";
import type { Course } from "../rules/course";
import type { Leg } from "../rules/leg";
import type { Participant } from "../rules/participant";
import { BLANK, FLAT, type Place, UP } from "../rules/terrain";
import { visits } from "../rules/visits";

function changed(input: string, rows: readonly string[], participants: readonly Participant[]): string[] | undefined {
  const race = formatRace({ course: { rows }, participants });
  return race === formatRace(parseRace(input)) || isInputError(attempt(() => answer(race))) ? undefined : [race];
}

export function eachAlone(input: string): string[] | undefined {
  const { course, participants } = parseRace(input);
  return participants.length < 2
    ? undefined
    : participants.map((alone) => formatRace({ course, participants: [alone] }));
}

export function withOneMoreRider(input: string): string[] {
  const { course, participants } = parseRace(input);
  return [formatRace({ course, participants: [...participants, { name: "Last", actions: [] }] })];
}

/** Nobody rides in column 0 above the ground, so track there changes no answer. */
export function withoutLeadingSpaces(input: string): string[] | undefined {
  const { course, participants } = parseRace(input);
  return changed(
    input,
    course.rows.map((row) => row.replace(/^ /, "_")),
    participants,
  );
}

export const followsFall = (leg: Leg, previous: Leg | undefined): boolean =>
  leg.kind === "loop" && previous?.kind === "fall";

/** Starts a lap that follows a fall one cell later. */
export function withoutLapAfterFall(input: string): string[] | undefined {
  const { course, participants } = parseRace(input);
  const replanned = participants.map((participant) => {
    const laps = ride(course, participant).legs.filter((leg, index, legs) => followsFall(leg, legs[index - 1]));
    const actions = participant.actions.map((action) =>
      laps.some(({ column }) => column === action.column) ? { ...action, column: action.column + 1 } : action,
    );
    return { name: participant.name, actions };
  });
  return changed(input, course.rows, replanned);
}

/*
 * A lap must turn off its upper left side only onto `\`. A program that strays turns onto any track just below that side.
 *
 *       __
 *      /  \
 *     /_   \      the _ under the upper / is the trap
 *     \    /
 *      \__/
 */
export function withoutTraps(input: string): string[] | undefined {
  const { course, participants } = parseRace(input);
  const grid = Grid.of(course.rows);
  const laps = participants
    .flatMap((participant) => ride(course, participant).legs)
    .filter(({ kind }) => kind === "loop");
  for (const { column, row } of laps.flatMap((lap) => trapsOf(course, lap))) grid.set(column, row, BLANK);
  return changed(input, grid.rows(), participants);
}

function trapsOf(course: Course, lap: Leg): Place[] {
  return visits(course, lap).flatMap(({ column, row, glyph }, index, cells) => {
    // The upper left side is the only one on which a lap goes down a `/`.
    const isUpperLeft = glyph === "/" && row < (cells[index - 1] as Place).row;
    return isUpperLeft && [FLAT, UP].includes(course.grid.at(column, row - 1)) ? [{ column, row: row - 1 }] : [];
  });
}
