import { InputError, optionsOf } from "@games/core-text";
import { assertCourse } from "../notation/arguments";
import { buildPlan } from "../rules/choices";
import type { Course } from "../rules/course";
import type { Action } from "../rules/participant";
import { BestScores, holeColumn, isStuck } from "./best-scores";

/** Limits on a solution. */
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
 * The legal plan with the highest score. The time is proportional to the map's area, whatever the limit on jumps.
 *
 * @throws InputError `too-large` for a map of more than 50 million cells.
 */
export function solve(course: Course, options?: SolveOptions): Solution {
  assertCourse(course);
  const { maxJump = Number.MAX_SAFE_INTEGER } = optionsOf(options);
  const { width, height } = course;
  if (!(Number.isInteger(maxJump) && maxJump >= 0)) {
    throw new InputError("bad-option", "the limit on jumps must be a whole number, from 0");
  }
  if (width * height > MAX_CELLS)
    throw new InputError("too-large", `the solver takes maps of up to ${MAX_CELLS} cells`);

  const best = new BestScores(course, Math.min(maxJump, width));
  const score = best.from(0, 0);
  if (isStuck(score)) {
    return { solved: false, reason: `no plan gets past the hole in the ground at column ${holeColumn(course, score)}` };
  }
  return { solved: true, actions: buildPlan(course, ({ column, row }) => best.actionAt(column, row)), score };
}
