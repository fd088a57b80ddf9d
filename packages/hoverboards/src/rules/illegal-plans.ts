import { InputError, quote } from "@games/core-text";
import type { Leg } from "./actions";
import type { Course } from "./course";
import { type Breach, traceLoop } from "./loop";
import type { Action, Participant, Written } from "./participant";
import { BLANK, FINISH, UP } from "./terrain";

// The errors for an illegal plan. Each says where the rider is, what is there, and what the action needs.

function illegal(code: string, { line, indent = 0 }: Written, message: string, hint: string): InputError {
  return new InputError(code, message, { line, column: line === undefined ? undefined : indent + 1, hint });
}

/** A name in a message: as it is, unless it is so long that it would bury the rest. */
const who = (name: string): string => (name.length > 40 ? quote(name) : name);

function contents(course: Course, column: number, row: number): string {
  const glyph = course.grid.at(column, row);
  const cell = `column ${column}, row ${row}`;
  if (glyph === 0) return `${cell} is off the map`;
  if (glyph === FINISH) return `${cell} is the finish line`;
  return glyph === BLANK ? `${cell} is blank` : `${cell} holds ${String.fromCharCode(glyph)}`;
}

/** The error for columns that do not increase. Whatever else goes wrong in such a plan is likely to follow from that. */
export function outOfOrder({ name, actions }: Participant): InputError | undefined {
  for (const [index, action] of actions.entries()) {
    const previous = actions[index - 1]?.column ?? -1;
    if (action.column > previous && Number.isInteger(action.column)) continue;
    const after = previous < 0 ? "is not on the map" : `comes after one at column ${previous}`;
    const hint = "List a rider's actions from left to right, at most one for each column.";
    return illegal("out-of-order", action, `${who(name)}'s action at column ${action.column} ${after}`, hint);
  }
  return undefined;
}

export function outOfReach(course: Course, name: string, action: Action, last: Leg | undefined): InputError {
  if (action.column >= course.finish) {
    const message = `${who(name)} cannot act here: the ride ends at the finish line, in column ${course.finish}`;
    return illegal(
      "past-the-finish",
      action,
      message,
      "Move the action left of the finish line. Columns count from 0.",
    );
  }
  const { kind, column, cells } = last as Leg;
  const end = column + cells - 1;
  const busy = `${kind === "jump" ? "in the air" : "on a ramp"} from column ${column} to ${end}`;
  const hint = `An action needs a cell that the rider rides on. The next one is in column ${end + 1}.`;
  return illegal("not-reached", action, `${who(name)} cannot act at column ${action.column}, being ${busy}`, hint);
}

export function holeInTheGround(participant: Participant, column: number): InputError {
  const hint =
    column === 0
      ? "The bottom row must start with _. If the map is indented, take the indent off every row."
      : "Fill the hole with _, or jump over it.";
  const message = `${who(participant.name)} falls through a hole in the ground at column ${column}, row 0`;
  return illegal("hole", participant, message, hint);
}

export function unmetNeed(course: Course, name: string, action: Action, row: number): InputError {
  const { kind, column, length = 0 } = action;
  const fail = (code: string, problem: string, hint: string): InputError =>
    illegal(code, action, `${who(name)} cannot ${kind} at column ${column}, row ${row}: ${problem}`, hint);
  if (kind === "loop") {
    const breach = traceLoop(course, column, row) as Breach;
    const need = `the loop's ${breach.missing.name} needs ${String.fromCharCode(breach.missing.glyph)}`;
    const hint = "A loop starts on any _ of its floor, and all six sides must close. Columns count from 0.";
    return fail("no-loop", `${need}, but ${contents(course, breach.column, breach.row)}`, hint);
  }
  if (kind === "ramp_down") {
    const hint = "ramp_down needs \\ in the next column, one row down. Columns count from 0.";
    return fail("no-ramp", row === 0 ? "there is no row below" : contents(course, column + 1, row - 1), hint);
  }
  if (kind === "ramp_up" && course.grid.at(column + 1, row) !== UP) {
    const hint = "ramp_up needs / in the next column, on the same row. Columns count from 0.";
    return fail("no-ramp", contents(course, column + 1, row), hint);
  }
  if (kind === "jump" && !(length >= 1 && Number.isInteger(length))) {
    return fail("short-jump", `its length is ${length}`, "A jump covers a whole number of cells, from 1.");
  }
  return fail("off-the-map", "it would leave the top of the map", "Add an empty row on top, and 1 to the height.");
}
