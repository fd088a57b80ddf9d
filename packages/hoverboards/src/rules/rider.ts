import { arrivalColumn, perform } from "./actions";
import type { Course } from "./course";
import { holeInTheGround, outOfReach, type StoppedRide, unmetNeed } from "./illegal-plans";
import { alongRow, columnAfter, type Leg } from "./leg";
import type { Action, Participant, Plan } from "./participant";
import { holds, landingRow } from "./terrain";

/** Something that is shown each leg of a ride as it happens. */
export interface RideObserver {
  observe(leg: Leg): void;
}

/** A participant in motion. */
export class Rider implements StoppedRide {
  private column = 0;
  private row = 0;
  private score = 0;
  /** The next action to take, and its index in the plan. */
  private action: Action | undefined = undefined;
  actionIndex = -1;

  constructor(
    readonly course: Course,
    readonly participant: Participant,
    readonly plan: Plan,
    private readonly observer: RideObserver | undefined,
  ) {}

  /** Rides from column 0, row 0 to the finish line, and returns the score. The steps are those of the rule page. */
  ride(): number {
    this.readNextAction(undefined);
    while (this.column < this.course.finish) this.arrive();
    // 1. At the last column the ride ends, on the row of arrival.
    this.travel(alongRow("finish", this.column, this.row, 1));
    return this.score;
  }

  private arrive(): void {
    // 2. If the cell is blank, the rider falls.
    if (!holds(this.course.grid, this.column, this.row)) this.fall();
    // 3. If the action at this column is a loop, the lap is ridden now.
    if (this.action !== undefined && this.action.kind === "loop" && this.action.column === this.column) {
      this.act(this.action);
    }
    // 4. The cell is visited.
    this.rideOn();
    // 5. Any other action goes on from the cell that was just visited.
    if (this.action !== undefined && this.action.column < this.column) this.act(this.action);
  }

  private fall(): void {
    const { course, column, row } = this;
    const toRow = landingRow(course.grid, column, row);
    if (toRow < row) this.travel({ kind: "fall", column, row, cells: 0, toRow, points: 0 });
    if (!holds(course.grid, column, toRow)) throw holeInTheGround(this, column);
  }

  /** Visits this cell. The cells after it in which nothing else happens are visited as part of the same leg. */
  private rideOn(): void {
    const { course, column, row, action } = this;
    let end = course.nextGap(column, row);
    // A lap comes before the visit to its own cell. Every other action comes after it.
    if (action !== undefined) end = Math.min(end, action.kind === "loop" ? action.column : action.column + 1);
    this.travel(alongRow("ride", column, row, end - column));
  }

  private act(action: Action): void {
    const leg = perform(this.course, action, this.row);
    if (leg === undefined) throw unmetNeed(this, this.row);
    this.travel(leg);
    this.readNextAction(leg);
  }

  /** An action must stand after the leg of the previous one, and before the last column. */
  private readNextAction(previous: Leg | undefined): void {
    this.action = this.plan.at(++this.actionIndex);
    if (this.action === undefined) return;
    const { column } = this.action;
    const first = previous === undefined ? 0 : arrivalColumn(previous);
    if (!Number.isInteger(column) || column < first || column >= this.course.finish) throw outOfReach(this, previous);
  }

  private travel(leg: Leg): void {
    this.column = columnAfter(leg);
    this.row = leg.toRow;
    this.score += leg.points;
    this.observer?.observe(leg);
  }
}
