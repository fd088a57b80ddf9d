import type { Course, Leg, Participant } from "@games/hoverboards";
import { explainPlan, type Fault, type Step, totalAfter } from "@games/hoverboards/explain";
import { type Waypoint, waypointsOf } from "@games/hoverboards/svg";
import { bisect } from "../../worker/bisect";

/** A rider's steps laid out in time: a tick for each visit, one for each fall, and one for a fault. */
export class TimedRide {
  /** Those of an illegal plan go up to its fault, and the last one names it. */
  readonly steps: readonly Step[];
  readonly fault: Fault | undefined;
  readonly duration: number = 0;
  /** The tick at which each step ends. */
  private readonly ends: number[] = [];
  private traced = new Map<Leg, Waypoint[]>();

  constructor(
    private readonly course: Course,
    readonly participant: Participant,
  ) {
    this.steps = explainPlan(course, participant);
    this.fault = this.steps.at(-1)?.fault;
    for (const { leg } of this.steps) {
      this.duration += Math.max(1, leg.cells);
      this.ends.push(this.duration);
    }
  }

  endOf(step: number): number {
    return this.ends[step] ?? 0;
  }

  /** The score of the cells that have been visited by a tick. */
  scoreAt(tick: number): number {
    const index = Math.min(this.stepAt(tick), this.steps.length - 1);
    return totalAfter(this.course, this.steps[index] as Step, tick - this.endOf(index - 1));
  }

  /** When the rider leaves for a column's cell. */
  tickAt(column: number): number {
    const index = this.stepOver(column);
    const leg = this.steps[index]?.leg;
    return leg ? this.endOf(index - 1) + Math.min(column - leg.column, leg.cells) : 0;
  }

  /** The row on which the rider rides through a column, if they do: only there can they act. */
  rowAt(column: number): number | undefined {
    const step = this.steps[this.stepOver(column)];
    return step?.leg.kind === "ride" && column < endColumn(step) ? step.leg.row : undefined;
  }

  /** Where the rider is at each tick of a range, both ends included. Only the legs that it touches are traced. */
  points(from: number, to: number): Waypoint[] {
    const points = from === 0 ? [{ column: 0, row: 0 }] : [];
    const traced = new Map<Leg, Waypoint[]>();
    for (let index = this.stepAt(from - 1); index < this.steps.length && this.endOf(index - 1) < to; index++) {
      const step = this.steps[index] as Step;
      const { leg, fault } = step;
      const start = this.endOf(index - 1);
      const exits =
        this.traced.get(leg) ?? (fault ? [{ column: endColumn(step), row: leg.row }] : waypointsOf(this.course, leg));
      traced.set(leg, exits);
      points.push(...exits.slice(Math.max(0, from - 1 - start), to - start));
    }
    this.traced = traced;
    return points;
  }

  private stepAt(tick: number): number {
    return bisect(this.ends.length, (index) => this.endOf(index) > tick);
  }

  private stepOver(column: number): number {
    const { steps } = this;
    return bisect(steps.length, (index) => (steps[index] as Step).leg.column > column) - 1;
  }
}

/** The column after a stretch of riding. A rider whose loop fails is on its first cell, although no leg has that cell. */
function endColumn({ leg, fault }: Step): number {
  return leg.column + (fault?.action?.column === leg.column ? 1 : leg.cells);
}
