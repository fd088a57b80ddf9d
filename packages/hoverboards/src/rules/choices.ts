import { arrivalColumn, perform } from "./actions";
import type { Course } from "./course";
import type { Leg } from "./leg";
import { ACTION_KINDS, type Action } from "./participant";
import { holds, landingRow, type Place } from "./terrain";

/** An action that can be taken, and what it would do. */
export interface Choice {
  /** A jump is given at its longest useful length; every length from 1 is legal. */
  readonly action: Action;
  readonly leg: Leg;
}

/** The actions that find what they need at a place. There are none on a blank cell or on the finish line. */
export function choicesAt(course: Course, { column, row }: Place): Choice[] {
  const isOnTheMap = column >= 0 && column < course.finish && row >= 0 && row < course.height;
  if (!isOnTheMap || !holds(course.grid, column, row)) return [];
  const choices: Choice[] = [];
  for (const kind of ACTION_KINDS) {
    const action = { kind, column, length: kind === "jump" ? Math.max(1, course.finish - column - 1) : undefined };
    const leg = perform(course, action, row);
    if (leg !== undefined) choices.push({ action, leg });
  }
  return choices;
}

/** Builds a plan by crossing the course, and asking `choose` for a legal action, or none, wherever the rider stands. */
export function buildPlan(course: Course, choose: (place: Place) => Action | undefined): Action[] {
  const actions: Action[] = [];
  for (let column = 0, row = 0; column < course.finish; ) {
    if (!holds(course.grid, column, row)) row = landingRow(course.grid, column, row);
    const action = choose({ column, row });
    const leg = action && perform(course, action, row);
    if (action !== undefined) actions.push(action);
    column = leg === undefined ? column + 1 : arrivalColumn(leg);
    row = leg?.toRow ?? row;
  }
  return actions;
}
