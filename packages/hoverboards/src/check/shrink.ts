import { attempt, Grid, isInputError } from "@games/core-text";
import { cuts } from "@games/core-text/check";
import { CachedCourse } from "../fast/cached-course";
import { ride } from "../notation/answer";
import type { Race } from "../notation/parse";
import type { Action, Participant } from "../rules/participant";
import { BLANK, FLAT, isSlash } from "../rules/terrain";
import { visits } from "../rules/visits";

/** A race that need not have come from a text. */
type RaceSetup = Pick<Race, "course" | "participants">;

/** Smaller races with legal plans. They keep to the statement's terms: unbroken ground and an empty top row. */
export function* shrink(given: RaceSetup): Iterable<RaceSetup> {
  const size = sizeOf(given);
  for (const candidate of candidates(given)) if (sizeOf(candidate) < size && isLegal(candidate)) yield candidate;
}

function isLegal({ course, participants }: RaceSetup): boolean {
  return participants.every((participant) => !isInputError(attempt(() => ride(course, participant))));
}

/** A number that every candidate must lower, so that shrinking ends. */
function sizeOf({ course, participants }: RaceSetup): number {
  const cells = course.width * course.height;
  // A slash counts double, so that flattening one is progress.
  const terrain = course.grid.bytes.reduce((sum, glyph) => sum + (isSlash(glyph) ? 2 : Number(glyph === FLAT)), 0);
  const plans = participants.flatMap(({ actions }) => actions).reduce((sum, { length = 0 }) => sum + 10 + length, 0);
  return 3 * cells + terrain + plans + participants.length;
}

function* candidates(race: RaceSetup): Iterable<RaceSetup> {
  const { course, participants } = race;
  for (const alone of participants) yield { course, participants: [alone] };
  // Some faults need two riders, such as a drawing that is not cleared between riders.
  for (const [start, end] of cuts(participants.length > 2 ? participants.length : 0)) {
    yield { course, participants: participants.toSpliced(start, end - start) };
  }
  // The top row stays, because a rider may need it.
  const blankRows = course.rows.findIndex((row) => row.trim() !== "|") - 1;
  for (let count = blankRows; count > 0; count = Math.floor(count / 2)) {
    yield { course: new CachedCourse(course.rows.slice(count)), participants };
  }
  for (const [index, participant] of participants.entries()) {
    for (const actions of simplerPlans(participant.actions)) {
      yield { course, participants: participants.with(index, { ...participant, actions }) };
    }
  }
  for (const { kind, column, row } of ride(course, participants[0] as Participant).legs.toReversed()) {
    if (kind !== "ride") continue;
    yield startingAt(race, column, row);
    // One small jump keeps a raised stretch off the ground without the ramps that led to it.
    if (column >= 2 && row > 0) yield replan(startingAt(race, column - 2, row - 1), startWithJump);
  }
  for (const [start, end] of someCuts(course.finish))
    if (end - start < course.finish) yield withoutColumns(race, start, end);
  yield withoutScenery(race, 0, course.finish);
  for (const [start, end] of someCuts(course.finish)) yield withoutScenery(race, start, end);
}

/** Trying every small cut of something long would take thousands of runs, so only the last of each size is tried. */
function someCuts(length: number): [start: number, end: number][] {
  return [...cuts(length)].filter(([start, end]) => length <= 100 || end === length || 8 * (end - start) >= length);
}

function* simplerPlans(actions: readonly Action[]): Iterable<readonly Action[]> {
  yield [];
  for (const [start, end] of someCuts(actions.length)) yield actions.toSpliced(start, end - start);
  for (const [index, action] of actions.entries()) {
    if (action.length === undefined) continue;
    for (const length of [1, Math.floor(action.length / 2)]) yield actions.with(index, { ...action, length });
  }
}

function replan(
  { course, participants }: RaceSetup,
  change: (actions: readonly Action[]) => readonly Action[],
): RaceSetup {
  return { course, participants: participants.map(({ name, actions }) => ({ name, actions: change(actions) })) };
}

function startWithJump(actions: readonly Action[]): Action[] {
  return [{ kind: "jump", column: 0, length: 1 }, ...actions.filter(({ column }) => column >= 2)];
}

/** The race from one cell on, which becomes the start. All that lies to its left or below it is removed. */
function startingAt(race: RaceSetup, column: number, row: number): RaceSetup {
  const { course, participants } = withoutColumns(race, 0, column);
  const rows = course.rows.slice(0, course.height - row);
  const ground = (rows.at(-1) as string).replaceAll(" ", "_");
  return { course: new CachedCourse(rows.with(-1, ground)), participants };
}

function withoutColumns({ course, participants }: RaceSetup, start: number, end: number): RaceSetup {
  const shift = (column: number): number => (column < start ? column : Math.max(start, column - (end - start)));
  const narrower = new CachedCourse(course.rows.map((row) => row.slice(0, start) + row.slice(end)));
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
function withoutScenery({ course, participants }: RaceSetup, start: number, end: number): RaceSetup {
  const grid = Grid.of(course.rows);
  for (let column = start; column < end; column++) {
    for (let row = 0; row < course.height; row++) grid.set(column, row, row === 0 ? FLAT : BLANK);
  }
  for (const leg of participants.flatMap((participant) => ride(course, participant).legs)) {
    if (leg.kind === "jump") continue;
    for (const { column, row } of visits(course, leg)) grid.set(column, row, course.grid.at(column, row));
  }
  return { course: new CachedCourse(grid.rows()), participants };
}
