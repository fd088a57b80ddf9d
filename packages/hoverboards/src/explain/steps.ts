import { type InputError, plural } from "@games/core-text";
import type { Step as BaseStep } from "@games/core-text/explain";
import { assertRide } from "../notation/arguments";
import type { Course } from "../rules/course";
import { IllegalPlan } from "../rules/illegal-plans";
import { alongRow, columnAfter, type Leg } from "../rules/leg";
import type { Action, Participant } from "../rules/participant";
import { Ride } from "../rules/ride";
import { isSlash } from "../rules/terrain";

/** One leg of a ride, in words. */
export interface Step extends BaseStep {
  readonly leg: Leg;
  /** Only on the last step of an illegal plan, whose leg has no cells and marks where the rider stops. */
  readonly fault?: Fault;
}

/** Why a plan is illegal. */
export interface Fault {
  readonly error: InputError;
  /** The participant's action that is at fault. There is none if the rider meets a hole. */
  readonly action: Action | undefined;
}

/** A step for each leg: a stretch of plain riding, a fall, an action or the finish. */
export function explain(ride: Ride): Iterable<Step> {
  assertRide(ride);
  return stepsOf(ride.course, ride.legs);
}

function* stepsOf(course: Course, legs: readonly Leg[]): Iterable<Step> {
  let total = 0;
  for (const leg of legs) {
    total += leg.points;
    const isSpan = leg.cells > 1 && leg.kind !== "loop";
    const where = isSpan ? `columns ${leg.column}-${leg.column + leg.cells - 1}` : `column ${leg.column}`;
    yield { where, what: describe(course, leg), points: leg.points, total, leg };
  }
}

/** The steps of any plan. An illegal one has the steps that are really ridden, and then a step that names its fault. */
export function explainPlan(course: Course, participant: Participant): Step[] {
  const { legs, error } = rideUntilStopped(course, participant);
  if (error === undefined) return [...stepsOf(course, legs)];
  const { name, actions } = participant;
  // An action past the finish is refused before the rider sets off towards it. Without it, they ride on to the end.
  const ridden =
    error.code === "past-the-finish"
      ? rideUntilStopped(course, { name, actions: actions.slice(0, error.actionIndex) }).legs
      : legs;
  const steps = [...stepsOf(course, ridden)];
  const action = error.actionIndex === undefined ? undefined : actions[error.actionIndex];
  const last = steps.at(-1);
  const leg = alongRow("ride", last ? Math.min(columnAfter(last.leg), course.finish) : 0, last?.leg.toRow ?? 0, 0);
  const where = `column ${action?.column ?? leg.column}`;
  return [...steps, { where, what: error.message, points: 0, total: last?.total ?? 0, leg, fault: { error, action } }];
}

function rideUntilStopped(course: Course, participant: Participant): { legs: Leg[]; error?: IllegalPlan } {
  const legs: Leg[] = [];
  try {
    new Ride(course, participant, participant.actions, { observe: (leg: Leg): void => void legs.push(leg) });
    return { legs };
  } catch (error) {
    if (error instanceof IllegalPlan) return { legs, error };
    throw error;
  }
}

function describe(course: Course, leg: Leg): string {
  const { kind, column, row, cells, toRow } = leg;
  switch (kind) {
    case "ride":
      return `rides ${plural(cells, "cell")} on row ${row}`;
    case "fall": {
      let slashes = 0;
      for (let passed = row; passed > toRow; passed--) if (isSlash(course.grid.at(column, passed))) slashes++;
      return `falls from row ${row} to ${toRow}${slashes > 0 ? `, through ${plural(slashes, "slash", "slashes")}` : ""}`;
    }
    case "ramp_up":
      return `ramps up from row ${row} to ${toRow}`;
    case "ramp_down":
      return `ramps down from row ${row + 1} to ${toRow}`;
    case "jump":
      return `jumps ${plural(cells, "cell")} on row ${row}${column + cells === course.finish ? ", up to the finish" : ""}`;
    case "loop":
      return `laps a loop of ${cells} cells from row ${row}`;
    case "finish":
      return `finishes on row ${row}`;
  }
}
