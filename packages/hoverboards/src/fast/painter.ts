import type { Course } from "../rules/course";
import type { Drawing } from "../rules/drawing";
import type { Leg } from "../rules/leg";
import type { Loop } from "../rules/loop";
import type { RideObserver } from "../rules/rider";
import { loopOf, traceLap, traceLeg } from "../rules/visits";

/*
 * Draws one ride as it happens, but does not draw every lap. A loop with a floor of 20,000 cells can be taken from each
 * of them, and drawing all those laps would take quadratic time.
 *
 * A later lap changes nothing unless a jump has left dots on the loop since the first lap, and those dots are all behind
 * the rider. So for the plan `loop, loop, jump, loop, loop` on one floor, the first lap is drawn at once, the next two are
 * skipped, and the last is drawn at the finish, only as far right as the column where it began.
 */
export class Painter implements RideObserver {
  /** This stays false if the plan turns out to be illegal. */
  hasFinished = false;
  private latestJumpColumn = -1;
  /** The column of each loop's first lap, and of its last lap if that must be drawn too. */
  private readonly firstLaps = new Map<Loop, number>();
  private readonly lastLaps = new Map<Loop, number>();

  constructor(
    private readonly course: Course,
    readonly drawing: Drawing,
  ) {}

  observe(leg: Leg): void {
    if (leg.kind === "loop") this.lap(loopOf(this.course, leg), leg.column);
    else traceLeg(this.course, leg, this.drawing);
    if (leg.kind === "jump") this.latestJumpColumn = leg.column;
    else if (leg.kind === "finish") this.finish();
  }

  private lap(loop: Loop, column: number): void {
    const first = this.firstLaps.get(loop);
    if (first === undefined) {
      this.firstLaps.set(loop, column);
      traceLap(loop, column, this.drawing);
    } else if (this.latestJumpColumn > first) {
      this.lastLaps.set(loop, column);
    }
  }

  private finish(): void {
    this.hasFinished = true;
    for (const [loop, start] of this.lastLaps) {
      const strokeBehind = (column: number, row: number, glyph: number, cells: number): void =>
        this.drawing.stroke(column, row, glyph, Math.min(cells, start + 1 - column));
      traceLap(loop, start, { stroke: strokeBehind });
    }
  }
}
