import type { Course } from "./course";
import { holeInTheGround, outOfOrder, outOfReach, unmetNeed } from "./illegal";
import { fall, holds, type Leg, level, perform } from "./moves";
import type { Action, Participant } from "./race";

/** A participant's way from the start to the finish line. */
export interface Ride {
  readonly course: Course;
  readonly name: string;
  /** The sum of the heights of all visits. */
  readonly score: number;
  readonly legs: readonly Leg[];
}

/**
 * Rides a participant's plan. The time depends on the number of legs, not on their lengths.
 *
 * @throws InputError if the plan is illegal.
 */
export function ride(course: Course, participant: Participant): Ride {
  const { name, actions } = participant;
  checkOrder(participant);
  const legs: Leg[] = [];
  let score = 0;
  let column = 0;
  let row = 0;
  let taken = 0;

  const travel = (leg: Leg): void => {
    legs.push(leg);
    score += leg.points;
    row = leg.toRow;
    if (leg.kind !== "loop") column += leg.cells;
  };
  const take = (action: Action): void => {
    const leg = perform(course, action, row);
    if (leg === undefined) throw unmetNeed(course, name, action, row);
    travel(leg);
    taken++;
  };

  while (column < course.finish) {
    const action = taken < actions.length ? actions[taken] : undefined;
    if (action !== undefined && action.column < column) break;
    if (!holds(course, column, row)) {
      travel(fall(course, column, row));
      if (!holds(course, column, row)) throw holeInTheGround(participant, column);
    }
    // A lap comes before its own cell's visit; every other action comes after it.
    const due = action === undefined ? course.finish : action.column + (action.kind === "loop" ? 0 : 1);
    if (column < due) travel(level("ride", column, row, Math.min(due, course.nextGap(column, row)) - column));
    // At a blank cell the rider must first fall, on the next round; on the finish line the ride is over.
    const isReady = action !== undefined && action.column < course.finish && holds(course, action.column, row);
    if (isReady && column === due) take(action);
  }

  const missed = actions[taken];
  if (missed !== undefined) throw outOfReach(course, name, missed, legs.at(-1));
  travel(level("finish", column, row, 1));
  return { course, name, score, legs };
}

function checkOrder({ name, actions }: Participant): void {
  let previous = -1;
  for (const action of actions) {
    if (!(action.column > previous && Number.isInteger(action.column))) throw outOfOrder(name, action, previous);
    previous = action.column;
  }
}
