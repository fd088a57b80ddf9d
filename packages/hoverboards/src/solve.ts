import { InputError } from "@games/core-text";
import type { Course } from "./course";
import { Landings } from "./landings";
import { afterAction, arrival, endsFall, holds, type Leg, legalActions, perform, settle } from "./moves";
import { ACTION_KINDS, type Action } from "./race";

/** What may bound a solution. */
export interface SolveOptions {
  /** The longest jump to use; 0 for none. */
  readonly maxJump?: number | undefined;
}

/** The best plan, or why there is none. */
export type Solution =
  | { readonly solved: true; readonly actions: readonly Action[]; readonly score: number }
  | { readonly solved: false; readonly reason: string };

const MAX_CELLS = 50_000_000;

/**
 * The legal plan with the highest score. The time is proportional to the map's area, whatever the bound on jumps.
 *
 * @throws InputError `too-large` for a map of more than 50 million cells.
 */
export function solve(course: Course, { maxJump = Number.MAX_SAFE_INTEGER }: SolveOptions = {}): Solution {
  const { width, height, finish } = course;
  if (!(Number.isInteger(maxJump) && maxJump >= 0)) {
    throw new InputError("bad-option", "the bound on jumps must be a whole number, from 0");
  }
  if (width * height > MAX_CELLS)
    throw new InputError("too-large", `the solver takes maps of up to ${MAX_CELLS} cells`);

  // Riders only move right, so the table fills from the finish backwards: the most to be gained on arriving at each cell.
  const worth = new Float64Array(width * height);
  // A hole in the ground is worth less than any finish, and more the further on it lies; points do not add to that. So
  // a negative worth names the hole that stops the rider who gets furthest.
  const plus = (points: number, onward: number): number => (onward < 0 ? onward : points + onward);
  // The best thing to do in each cell: a jump's length, 0 to ride on, or -1, -2, -3 for the other kinds of action.
  const choices = new Int32Array(width * height);
  const worthAt = (column: number, row: number): number => worth[column * height + row] as number;
  const landings = Array.from({ length: Math.min(height, width + 1) }, () => new Landings());
  for (let row = 0; row < height; row++) worth[finish * height + row] = row;

  for (let column = finish - 1; column >= 0; column--) {
    let afterFall = column - width;
    // Nothing climbs faster than a row a column, so higher cells are out of reach.
    for (let row = 0; row < height && row <= column; row++) {
      // A jump of one cell arrives two columns on. Each column further on gains one more cell in the air.
      const nearest = Math.min(column + 2, finish);
      if (row + 1 < height) landings[row]?.add(nearest, plus(nearest * (row + 1), worthAt(nearest, row + 1)));
      if (!holds(course, column, row)) {
        worth[column * height + row] = afterFall;
        continue;
      }
      let best = worthAt(column + 1, row);
      for (const { action, leg: longest } of legalActions(course, { column, row })) {
        const { kind } = action;
        if (kind === "jump" && maxJump === 0) continue;
        const choice =
          kind === "jump"
            ? Math.max(1, (landings[row] as Landings).best(column + 1 + maxJump) - column - 1)
            : -1 - ACTION_KINDS.indexOf(kind);
        const leg = kind === "jump" ? (perform(course, { kind, column, length: choice }, row) as Leg) : longest;
        const gain = plus(leg.points, worthAt(arrival(column, leg), leg.toRow));
        if (gain > best) {
          best = gain;
          choices[column * height + row] = choice;
        }
      }
      worth[column * height + row] = plus(row, best);
      if (endsFall(course, column, row)) afterFall = plus(row, best);
    }
  }

  const score = worthAt(0, 0);
  if (score < 0)
    return { solved: false, reason: `no plan gets past the hole in the ground at column ${score + width}` };
  return { solved: true, actions: follow(course, choices), score };
}

function follow(course: Course, choices: Int32Array): Action[] {
  const actions: Action[] = [];
  for (let place = { column: 0, row: 0 }; place.column < course.finish; ) {
    place = settle(course, place);
    const action = chosenAction(choices[place.column * course.height + place.row] as number, place.column);
    if (action !== undefined) actions.push(action);
    place = afterAction(course, place, action);
  }
  return actions;
}

function chosenAction(choice: number, column: number): Action | undefined {
  if (choice > 0) return { kind: "jump", column, length: choice };
  return choice === 0 ? undefined : { kind: ACTION_KINDS[-1 - choice] as Action["kind"], column };
}
