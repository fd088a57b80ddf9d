import { InputError, type InputErrorCode, quote } from "@games/core-text";
import { isJumpLength } from "./actions";
import type { Course } from "./course";
import type { Leg } from "./leg";
import type { Action, Participant, Plan } from "./participant";
import { BLANK, FINISH, UP } from "./terrain";

// The errors for an illegal plan. Each says where the rider is, what is there, and what the action needs.

/** What an error needs to know about the ride that it stops. */
export interface StoppedRide {
  readonly course: Course;
  readonly participant: Participant;
  readonly plan: Plan;
  /** The action that the rider was about to take. */
  readonly actionIndex: number;
}

/** An error that points at the action at fault, or else at the participant. */
export class IllegalPlan extends InputError {
  readonly #actionIndex: number | undefined;

  constructor(
    code: InputErrorCode,
    { participant, plan }: StoppedRide,
    index: number | undefined,
    message: string,
    hint: string,
  ) {
    const { line, indent = 0 } = index === undefined ? participant : (plan.at(index) as Action);
    super(code, message, { line, column: line === undefined ? undefined : indent + 1, hint });
    this.#actionIndex = index;
  }

  get actionIndex(): number | undefined {
    return this.#actionIndex;
  }
}

/** The error for columns that do not increase. It is reported first, because any other fault probably follows from it. */
function outOfOrder(ride: StoppedRide): IllegalPlan | undefined {
  for (let index = 0, previous = -1; index < ride.plan.length; index++) {
    const { column } = ride.plan.at(index) as Action;
    if (!Number.isInteger(column) || column <= previous) {
      const isOnTheMap = Number.isInteger(column) && column >= 0;
      const problem = isOnTheMap ? `comes after one at column ${previous}` : "is not on the map";
      const message = `${nameIn(ride)}'s action at column ${column} ${problem}`;
      const hint = "List a rider's actions from left to right, at most one for each column.";
      return new IllegalPlan("out-of-order", ride, index, message, hint);
    }
    previous = column;
  }
  return undefined;
}

function actionError(code: InputErrorCode, ride: StoppedRide, problem: string, hint: string): IllegalPlan {
  return outOfOrder(ride) ?? new IllegalPlan(code, ride, ride.actionIndex, `${nameIn(ride)} ${problem}`, hint);
}

/** The error for an action inside the ramp or jump before it, or on the last column. */
export function outOfReach(ride: StoppedRide, previous: Leg | undefined): IllegalPlan {
  const { finish } = ride.course;
  const { column } = ride.plan.at(ride.actionIndex) as Action;
  if (previous === undefined || column >= finish) {
    const problem = `cannot act here: the ride ends at the finish line, in column ${finish}`;
    const hint = "Move the action left of the finish line. Columns count from 0.";
    return actionError("past-the-finish", ride, problem, hint);
  }
  const end = previous.column + previous.cells - 1;
  const busy = `${previous.kind === "jump" ? "in the air" : "on a ramp"} from column ${previous.column} to ${end}`;
  const hint = `An action needs a cell that the rider rides on. The next one is in column ${end + 1}.`;
  return actionError("not-reached", ride, `cannot act at column ${column}, being ${busy}`, hint);
}

/** The error for an action that does not find what it needs. */
export function unmetNeed(ride: StoppedRide, row: number): IllegalPlan {
  const { course } = ride;
  const { kind, column, length = 0 } = ride.plan.at(ride.actionIndex) as Action;
  const fail = (code: InputErrorCode, problem: string, hint: string): IllegalPlan =>
    actionError(code, ride, `cannot ${kind} at column ${column}, row ${row}: ${problem}`, hint);
  if (kind === "loop") {
    const hint = "A loop starts on any _ of its floor, and all six sides must close. Columns count from 0.";
    return fail("no-loop", "the loop does not close", hint);
  }
  if (kind === "ramp_down") {
    const hint = "ramp_down needs \\ in the next column, one row down. Columns count from 0.";
    return fail("no-ramp", row === 0 ? "there is no row below" : describeCell(course, column + 1, row - 1), hint);
  }
  if (kind === "ramp_up" && course.grid.at(column + 1, row) !== UP) {
    const hint = "ramp_up needs / in the next column, on the same row. Columns count from 0.";
    return fail("no-ramp", describeCell(course, column + 1, row), hint);
  }
  if (kind === "jump" && !isJumpLength(length)) {
    return fail("short-jump", `its length is ${length}`, "A jump covers a whole number of cells, from 1.");
  }
  return fail("off-the-map", "it would leave the top of the map", "Add an empty row on top, and 1 to the height.");
}

/** The error for a ride that reaches a blank cell of row 0. */
export function holeInTheGround(ride: StoppedRide, column: number): IllegalPlan {
  const hint =
    column === 0
      ? "The bottom row must start with _. If the map is indented, take the indent off every row."
      : "Fill the hole with _, or jump over it.";
  const message = `${nameIn(ride)} falls through a hole in the ground at column ${column}, row 0`;
  return outOfOrder(ride) ?? new IllegalPlan("hole", ride, undefined, message, hint);
}

/** The rider's name, clipped if it is so long that it would hide the rest of a message. */
function nameIn({ participant: { name } }: StoppedRide): string {
  return name.length > 40 ? quote(name) : name;
}

function describeCell(course: Course, column: number, row: number): string {
  const glyph = course.grid.at(column, row);
  const cell = `column ${column}, row ${row}`;
  if (glyph === FINISH) return `${cell} is the finish line`;
  return glyph === BLANK ? `${cell} is blank` : `${cell} holds ${String.fromCharCode(glyph)}`;
}
