import { arrival, endsFall, holds, perform } from "../rules/actions";
import type { Course } from "../rules/course";
import { type Action, actionOf, GO_DOWN, GO_ROUND, GO_UP, type Move } from "../rules/participant";
import { Landings } from "./landings";

/** Adds points to a worth, unless it is a hole's. */
function plus(points: number, worth: number): number {
  return worth < 0 ? worth : points + worth;
}

/**
 * For each cell, its worth: the most that a rider who arrives there can still gain; and the action that gains it.
 * Riders only move right, so the table fills from the finish backwards.
 *
 * A hole in the ground is worth its column less the map's width: less than any finish, and more the further on it lies.
 * So a negative worth names the hole that stops the rider who gets furthest.
 */
export class Prospects {
  private readonly worths: Float64Array;
  /** The best move, or 0 to ride on. */
  private readonly choices: Int32Array;
  /** For each row, where a jump from it may end. */
  private readonly landings: Landings[];

  constructor(
    private readonly course: Course,
    private readonly maxJump: number,
  ) {
    const { width, height, finish } = course;
    this.worths = new Float64Array(width * height);
    this.choices = new Int32Array(width * height);
    this.landings = Array.from({ length: Math.min(height, width) }, () => new Landings());
    for (let row = 0; row < height; row++) this.worths[finish * height + row] = row;
    for (let column = finish - 1; column >= 0; column--) this.fillColumn(column);
  }

  worth(column: number, row: number): number {
    return this.worths[column * this.course.height + row] as number;
  }

  action(column: number, row: number): Action | undefined {
    const choice = this.choices[column * this.course.height + row] as number;
    return choice === 0 ? undefined : actionOf(choice, column);
  }

  private fillColumn(column: number): void {
    const { course } = this;
    // A jump of one cell arrives two columns on. Each column further on gains one more cell in the air.
    const nearest = Math.min(column + 2, course.finish);
    let afterFall = column - course.width;
    // Nothing climbs faster than a row a column, so higher cells are out of reach.
    for (let row = 0; row < course.height && row <= column; row++) {
      if (row + 1 < course.height)
        this.landings[row]?.add(nearest, plus(nearest * (row + 1), this.worth(nearest, row + 1)));
      const worth = holds(course, column, row) ? plus(row, this.choose(column, row)) : afterFall;
      this.worths[column * course.height + row] = worth;
      if (endsFall(course, column, row)) afterFall = worth;
    }
  }

  /** Records the best thing to do where a rider stands, and returns what it gains. */
  private choose(column: number, row: number): number {
    let best = this.worth(column + 1, row);
    for (const choice of [GO_UP, GO_DOWN, GO_ROUND, this.bestJump(column, row)]) {
      const leg = perform(this.course, choice, column, row);
      if (leg === undefined) continue;
      const gain = plus(leg.points, this.worth(arrival(column, leg), leg.toRow));
      if (gain > best) {
        best = gain;
        this.choices[column * this.course.height + row] = choice;
      }
    }
    return best;
  }

  /** The best jump's length, or 0 if there is none to choose from. */
  private bestJump(column: number, row: number): Move {
    if (this.maxJump === 0 || row + 1 === this.course.height) return 0;
    return Math.max(1, (this.landings[row] as Landings).best(column + 1 + this.maxJump) - column - 1);
  }
}
