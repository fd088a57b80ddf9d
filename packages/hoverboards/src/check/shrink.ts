import { attempt, Grid, isInputError } from "@games/core-text";
import { cuts } from "@games/core-text/check";
import type { Race } from "../notation/parse";
import { Course, withoutHoles } from "../rules/course";
import type { Action, Participant } from "../rules/participant";
import { ride } from "../rules/ride";
import { BLANK, FLAT } from "../rules/terrain";
import { visits } from "../rules/visits";

/** A race that need not have come from a text. */
export type Heat = Pick<Race, "course" | "participants">;

/** Smaller races with legal plans. They keep to the statement's terms: unbroken ground and an empty top row. */
export function* shrink(given: Heat): Iterable<Heat> {
  const weight = weigh(given);
  for (const candidate of candidates(given)) if (weigh(candidate) < weight && isLegal(candidate)) yield candidate;
}

export function isLegal({ course, participants }: Heat): boolean {
  return participants.every((participant) => !isInputError(attempt(() => ride(course, participant))));
}

/** A number that every candidate must lower, so that shrinking ends. */
function weigh({ course, participants }: Heat): number {
  const cells = course.rows.join("");
  const terrain = cells.replaceAll(" ", "").length + cells.replace(/[ _|]/g, "").length;
  const plans = participants.flatMap(({ actions }) => actions).reduce((sum, { length = 0 }) => sum + 10 + length, 0);
  return 3 * cells.length + terrain + plans + participants.length;
}

function* candidates(heat: Heat): Iterable<Heat> {
  const { course, participants } = heat;
  for (const alone of participants) yield { course, participants: [alone] };
  // Some faults need company, such as a drawing that is not cleared between riders.
  for (const [start, end] of cuts(participants.length > 2 ? participants.length : 0)) {
    yield { course, participants: participants.toSpliced(start, end - start) };
  }
  for (const [index, participant] of participants.entries()) {
    for (const actions of simplerPlans(participant.actions)) {
      yield { course, participants: participants.with(index, { ...participant, actions }) };
    }
  }
  for (const { kind, column, row } of ride(course, participants[0] as Participant).legs.toReversed()) {
    if (kind !== "ride") continue;
    yield startingAt(heat, column, row);
    // One small jump keeps a raised stretch off the ground without the ramps that led to it.
    if (column >= 2 && row > 0) yield replan(startingAt(heat, column - 2, row - 1), hopFirst);
  }
  for (const [start, end] of cuts(course.finish))
    if (end - start < course.finish) yield withoutColumns(heat, start, end);
  yield withoutScenery(heat, 0, course.finish);
  if (course.height > 2 && course.rows[1]?.trim() === "|")
    yield { course: Course.of(course.rows.slice(1)), participants };
  for (const [start, end] of cuts(course.finish)) yield withoutScenery(heat, start, end);
}

function* simplerPlans(actions: readonly Action[]): Iterable<readonly Action[]> {
  yield [];
  for (const [start, end] of cuts(actions.length)) yield actions.toSpliced(start, end - start);
  for (const [index, action] of actions.entries()) {
    if (action.length === undefined) continue;
    for (const length of [1, Math.floor(action.length / 2)]) yield actions.with(index, { ...action, length });
  }
}

function replan({ course, participants }: Heat, change: (actions: readonly Action[]) => readonly Action[]): Heat {
  return { course, participants: participants.map(({ name, actions }) => ({ name, actions: change(actions) })) };
}

function hopFirst(actions: readonly Action[]): Action[] {
  return [{ kind: "jump", column: 0, length: 1 }, ...actions.filter(({ column }) => column >= 2)];
}

/** The race from one cell on, which becomes the start: what is left of it and below it goes. */
export function startingAt(heat: Heat, column: number, row: number): Heat {
  const { course, participants } = withoutColumns(heat, 0, column);
  return { course: withoutHoles(course.rows.slice(0, course.height - row)), participants };
}

function withoutColumns({ course, participants }: Heat, start: number, end: number): Heat {
  const shift = (column: number): number => (column < start ? column : Math.max(start, column - (end - start)));
  const narrower = Course.of(course.rows.map((row) => row.slice(0, start) + row.slice(end)));
  return replan({ course: narrower, participants }, (actions) =>
    actions
      .filter(({ column }) => column < start || column >= end)
      .map(({ kind, column, length }) => ({
        kind,
        column: shift(column),
        length: length && Math.max(1, shift(column + length + 1) - shift(column) - 1),
      })),
  );
}

/** Clears the cells in some columns that nobody rides on. */
function withoutScenery({ course, participants }: Heat, start: number, end: number): Heat {
  const grid = Grid.of(course.rows);
  for (let column = start; column < end; column++) {
    for (let row = 0; row < course.height; row++) grid.set(column, row, row === 0 ? FLAT : BLANK);
  }
  for (const leg of participants.flatMap((participant) => ride(course, participant).legs)) {
    if (leg.kind === "jump") continue;
    for (const { column, row } of visits(course, leg)) grid.set(column, row, course.grid.at(column, row));
  }
  return { course: Course.of(grid.rows()), participants };
}
