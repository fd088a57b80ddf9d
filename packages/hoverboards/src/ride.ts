import type { InputError } from "@games/core-text";
import type { Course } from "./course";
import { holeInTheGround, outOfOrder, outOfReach, unmetNeed } from "./illegal";
import { fall, holds, type Leg, level, perform } from "./moves";
import { Entrant } from "./plan";
import type { Action, Participant } from "./race";
import { Trail } from "./trail";

/** A participant's way from the start to the finish line, from `ride`. */
export class Ride {
  readonly course: Course;
  readonly name: string;
  /** The sum of the heights of all visits. */
  readonly score: number;
  /** @internal */
  readonly participant: Participant;
  /** @internal */
  readonly trail: Trail;
  private array: Leg[] | undefined;

  /** @internal */
  constructor(course: Course, participant: Participant, trail: Trail) {
    this.course = course;
    this.name = participant.name;
    this.score = trail.score;
    this.participant = participant;
    this.trail = trail;
  }

  /** The legs, in order. */
  get legs(): readonly Leg[] {
    this.array ??= Array.from({ length: this.trail.length }, (_, index) => this.trail.at(index));
    return this.array;
  }
}

/**
 * Rides a participant's plan. The time depends on the number of legs, not on their lengths.
 *
 * @throws InputError if the plan is illegal.
 */
export function ride(course: Course, participant: Participant): Ride {
  const plan = Entrant.planOf(participant);
  const trail = new Trail(3 * plan.length + 1);
  for (let index = 0; index < plan.length; index++) act(course, participant, trail, plan.at(index) as Action);
  coast(course, participant, trail, course.finish);
  trail.add(level("finish", course.finish, trail.row, 1));
  return new Ride(course, participant, trail);
}

/** Rides as far as an action, and takes it. */
function act(course: Course, participant: Participant, trail: Trail, action: Action): void {
  const { kind, column } = action;
  if (!(column >= trail.firstFreeColumn && column < course.finish && Number.isInteger(column))) {
    throw disorder(participant) ?? outOfReach(course, participant.name, action, trail);
  }
  // A lap comes before its own cell's visit; every other action comes after it.
  coast(course, participant, trail, kind === "loop" ? column : column + 1);
  if (kind === "loop") land(course, participant, trail);
  const leg = perform(course, action, trail.row);
  if (leg === undefined) throw disorder(participant) ?? unmetNeed(course, participant.name, action, trail.row);
  trail.add(leg);
}

/** Rides on with no action, falling where need be, until the rider arrives at the column `end`. */
function coast(course: Course, participant: Participant, trail: Trail, end: number): void {
  while (trail.column < end) {
    land(course, participant, trail);
    const { column, row } = trail;
    trail.add(level("ride", column, row, Math.min(end, course.nextGap(column, row)) - column));
  }
}

/** Lets a rider who has arrived at a blank cell fall. */
function land(course: Course, participant: Participant, trail: Trail): void {
  if (holds(course, trail.column, trail.row)) return;
  trail.add(fall(course, trail.column, trail.row));
  if (!holds(course, trail.column, trail.row))
    throw disorder(participant) ?? holeInTheGround(participant, trail.column);
}

/** The error for columns that do not increase. Whatever else goes wrong in such a plan is likely to follow from that. */
function disorder({ name, actions }: Participant): InputError | undefined {
  for (const [index, action] of actions.entries()) {
    const previous = actions[index - 1]?.column ?? -1;
    if (!(action.column > previous && Number.isInteger(action.column))) return outOfOrder(name, action, previous);
  }
  return undefined;
}
