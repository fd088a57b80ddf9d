import { InputError } from "@games/core-text";
import { afterAction, settle } from "../rules/actions";
import type { Course } from "../rules/course";
import type { Action } from "../rules/participant";
import { Prospects } from "./best-scores";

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
  const { width, height } = course;
  if (!(Number.isInteger(maxJump) && maxJump >= 0)) {
    throw new InputError("bad-option", "the bound on jumps must be a whole number, from 0");
  }
  if (width * height > MAX_CELLS)
    throw new InputError("too-large", `the solver takes maps of up to ${MAX_CELLS} cells`);

  const prospects = new Prospects(course, Math.min(maxJump, width));
  const score = prospects.worth(0, 0);
  if (score < 0)
    return { solved: false, reason: `no plan gets past the hole in the ground at column ${score + width}` };
  const actions: Action[] = [];
  for (let place = { column: 0, row: 0 }; place.column < course.finish; ) {
    place = settle(course, place);
    const action = prospects.action(place.column, place.row);
    if (action !== undefined) actions.push(action);
    place = afterAction(course, place, action);
  }
  return { solved: true, actions, score };
}
