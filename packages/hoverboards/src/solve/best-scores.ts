import { arrivalColumn, jump, lap, rampDown, rampUp } from "../rules/actions";
import type { Course } from "../rules/course";
import type { Leg } from "../rules/leg";
import type { Action } from "../rules/participant";
import { pointsFor } from "../rules/score";
import { endsFall, holds } from "../rules/terrain";
import { Landings } from "./landings";

/*
 * A cell from which no plan finishes gets a negative score: the column of the furthest hole that can be reached, minus
 * the map's width. So any finish is better than any hole, and a later hole is better than an earlier one.
 */
const stuckAt = (course: Course, column: number): number => column - course.width;
export const isStuck = (score: number): boolean => score < 0;
export const holeColumn = (course: Course, score: number): number => score + course.width;
const plus = (points: number, score: number): number => (isStuck(score) ? score : points + score);

/**
 * For each cell, the best score that a rider who arrives there can still add. Riders only move right, so the table is
 * filled from the finish backwards.
 */
export class BestScores {
  private readonly scores: Float64Array;
  /** For each cell, the length of the best jump from it, or 0 if it allows none. */
  private readonly jumpLengths: Int32Array;
  /** For each row, the columns where a jump from it can land. */
  private readonly landings: Landings[];

  constructor(
    private readonly course: Course,
    private readonly maxJump: number,
  ) {
    const { width, height, finish } = course;
    this.scores = new Float64Array(width * height);
    this.jumpLengths = new Int32Array(width * height);
    this.landings = Array.from({ length: Math.min(height, width) }, () => new Landings());
    for (let row = 0; row < height; row++) this.scores[finish * height + row] = pointsFor(row);
    for (let column = finish - 1; column >= 0; column--) this.fillColumn(column);
  }

  from(column: number, row: number): number {
    return this.scores[column * this.course.height + row] as number;
  }

  /** The best action for a rider who stands on a cell, or undefined if riding on is as good. */
  actionAt(column: number, row: number): Action | undefined {
    const kind = this.bestLeg(column, row)?.kind as Action["kind"] | undefined;
    if (kind === "jump") return { kind, column, length: this.jumpLengths[column * this.course.height + row] };
    return kind && { kind, column };
  }

  private fillColumn(column: number): void {
    const { course } = this;
    let afterFall = stuckAt(course, column);
    // Nothing climbs faster than one row a column, so higher cells cannot be reached.
    for (let row = 0; row < course.height && row <= column; row++) {
      const cell = column * course.height + row;
      if (this.maxJump > 0 && row + 1 < course.height) this.jumpLengths[cell] = this.bestJumpLength(column, row);
      let score = afterFall;
      if (holds(course.grid, column, row)) {
        const leg = this.bestLeg(column, row);
        score = plus(pointsFor(row), leg === undefined ? this.from(column + 1, row) : this.scoreWith(leg));
      }
      this.scores[cell] = score;
      if (endsFall(course.grid, column, row)) afterFall = score;
    }
  }

  private bestLeg(column: number, row: number): Leg | undefined {
    const { course } = this;
    const length = this.jumpLengths[column * course.height + row] as number;
    let best: Leg | undefined;
    let bestScore = this.from(column + 1, row);
    for (const take of [rampUp, rampDown, lap, jump]) {
      const leg = take(course, column, row, length);
      if (leg === undefined || this.scoreWith(leg) <= bestScore) continue;
      best = leg;
      bestScore = this.scoreWith(leg);
    }
    return best;
  }

  private scoreWith(leg: Leg): number {
    return plus(leg.points, this.from(arrivalColumn(leg), leg.toRow));
  }

  /**
   * Trying every length with `jump` would take quadratic time, so this is the solver's own arithmetic. Each landing is
   * valued as if the jump had begun in column 0. That adds the same amount to all of them, so the best stays the best,
   * and one queue serves the whole row. A test compares the result with an exhaustive search that uses the rules alone.
   */
  private bestJumpLength(column: number, row: number): number {
    const landings = this.landings[row] as Landings;
    const nearest = Math.min(column + 2, this.course.finish);
    landings.add(nearest, plus(pointsFor(row + 1, nearest), this.from(nearest, row + 1)));
    return Math.max(1, landings.best(column + 1 + this.maxJump) - column - 1);
  }
}
