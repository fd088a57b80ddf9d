import type { InputError } from "@games/core-text";
import { arrival, fall, type Leg, level, perform } from "./actions";
import type { Course } from "./course";
import type { Plan } from "./fast/packed-plan";
import { holeInTheGround, outOfOrder, outOfReach, unmetNeed } from "./illegal-plans";
import { type Action, GO_ROUND, type Move, type Participant } from "./participant";

/** Something that is shown each leg of a ride as it happens. */
export interface Onlooker {
  /** Plain riding, or a fall. */
  coast(leg: Leg): void;
  act(leg: Leg): void;
  finish(leg: Leg): void;
}

/** A participant on the way to the finish line. */
export class Rider {
  private column = 0;
  private row = 0;
  private score = 0;
  /** The leg of the latest action, and the first column in which the rider can act again. */
  private latest: Leg | undefined = undefined;
  private firstFreeColumn = 0;

  constructor(
    private readonly course: Course,
    private readonly participant: Participant,
    private readonly onlooker: Onlooker | undefined,
  ) {}

  /** Rides the participant's plan, and returns the score. */
  follow(plan: Plan): number {
    for (let index = 0; index < plan.length; index++) this.act(plan.move(index), plan.column(index), index);
    return this.finish();
  }

  /** Rides as far as an action, and takes it. */
  private act(move: Move, column: number, index: number): void {
    const { course } = this;
    if (column < this.firstFreeColumn || column >= course.finish) throw this.refusal(index, false);
    // A lap comes before its own cell's visit; every other action comes after it.
    const isLap = move === GO_ROUND;
    this.coast(column, isLap ? column : column + 1);
    const leg = perform(course, move, column, this.row);
    if (leg === undefined) throw this.refusal(index, true);
    this.latest = leg;
    this.firstFreeColumn = arrival(column, leg);
    if (!isLap) this.column = this.firstFreeColumn;
    this.row = leg.toRow;
    this.score += leg.points;
    this.onlooker?.act(leg);
  }

  private finish(): number {
    const { finish } = this.course;
    this.coast(finish - 1, finish);
    const leg = level("finish", finish, this.row, 1);
    this.onlooker?.finish(leg);
    return this.score + leg.points;
  }

  /** Rides on with no action, falling where need be, to stand in column `last`. It visits the columns before `end`. */
  private coast(last: number, end: number): void {
    const { course, onlooker } = this;
    let { column, row } = this;
    while (column <= last) {
      const gap = course.nextGap(column, row);
      if (gap === column) {
        if (row === 0) throw outOfOrder(this.participant) ?? holeInTheGround(this.participant, column);
        const leg = fall(course, column, row);
        onlooker?.coast(leg);
        row = leg.toRow;
      } else {
        if (column === end) break;
        const leg = level("ride", column, row, Math.min(end, gap) - column);
        onlooker?.coast(leg);
        this.score += leg.points;
        column += leg.cells;
      }
    }
    this.column = column;
    this.row = row;
  }

  /** The error for the participant's action with this index. */
  private refusal(index: number, isReached: boolean): InputError {
    const { course, participant } = this;
    const { name } = participant;
    const action = participant.actions[index] as Action;
    return (
      outOfOrder(participant) ??
      (isReached ? unmetNeed(course, name, action, this.row) : outOfReach(course, name, action, this.latest))
    );
  }
}
