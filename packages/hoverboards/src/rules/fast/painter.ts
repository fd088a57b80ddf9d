import { Grid } from "@games/core-text";
import type { Leg } from "../actions";
import type { Course } from "../course";
import { type Loop, walkLoop } from "../loop";
import type { Onlooker } from "../rider";
import { FLAT, isSlash, type Pen } from "../terrain";
import { trace } from "../visits";

/** One rider's drawing, blank at first. */
export class Picture implements Pen, Onlooker {
  readonly grid: Grid;
  /** Whether a ride was begun on it and has not finished. */
  isUnfinished = false;
  /** The rightmost column with a slash in it. Only a lap draws ahead of the rider, so most strokes start beyond it. */
  private lastSlash = -1;
  /** The column in which the latest jump began. */
  private lastJump = -1;
  /** The column of each loop's first lap, and of its last if that must be drawn too. */
  private readonly firstLaps = new Map<Loop, number>();
  private readonly lastLaps = new Map<Loop, number>();

  constructor(private readonly course: Course) {
    this.grid = new Grid(course.width, course.height);
  }

  /** Wipes it for another ride. */
  begin(): this {
    this.grid.clear();
    this.isUnfinished = true;
    this.lastSlash = this.lastJump = -1;
    this.firstLaps.clear();
    this.lastLaps.clear();
    return this;
  }

  /** A later drawing replaces an earlier one, except that `_` leaves a slash alone. */
  stroke(column: number, row: number, glyph: number, cells: number): void {
    const { bytes } = this.grid;
    if (isSlash(glyph)) this.lastSlash = Math.max(this.lastSlash, column + cells - 1);
    const mayMeetSlash = glyph === FLAT && column <= this.lastSlash;
    for (let cell = this.grid.index(column, row), end = cell + cells; cell < end; cell++) {
      if (!(mayMeetSlash && isSlash(bytes[cell] as number))) bytes[cell] = glyph;
    }
  }

  coast({ column, row, cells }: Leg): void {
    this.stroke(column, row, FLAT, cells);
  }

  act(leg: Leg): void {
    if (leg.kind === "jump") this.lastJump = leg.column;
    if (leg.loop === undefined) trace(this.course, leg, this);
    else this.lap(leg.loop, leg.column);
  }

  finish(leg: Leg): void {
    trace(this.course, leg, this);
    for (const [loop, last] of this.lastLaps) {
      const upToLast = (column: number, row: number, glyph: number, cells: number): void =>
        this.stroke(column, row, glyph, Math.min(cells, last + 1 - column));
      walkLoop(loop, last, { stroke: upToLast });
    }
    this.isUnfinished = false;
  }

  /**
   * To draw every lap of a long floor would take quadratic time. A second lap changes nothing unless a jump has crossed
   * the loop since the first, and then only behind the rider. So that part of the last lap waits until the finish.
   */
  private lap(loop: Loop, column: number): void {
    const first = this.firstLaps.get(loop);
    if (first === undefined) {
      this.firstLaps.set(loop, column);
      walkLoop(loop, column, this);
    } else if (this.lastJump > first) {
      this.lastLaps.set(loop, column);
    }
  }
}
