import type { Action, Course, Leg, Participant, Ride } from "@games/hoverboards";
import { legalPart } from "@games/hoverboards/edit";
import { explain, type Visit, visits } from "@games/hoverboards/explain";
import { bisect } from "../../worker/bisect";
import type { Point } from "../../worker/engine";

/** Where a rider is at a tick, and whether they fell to get there. */
export interface Waypoint extends Point {
  readonly hasFallen?: boolean;
}

/** A rider's legs laid out in time: a tick for each visit, and one for each fall. */
export class TimedRide {
  readonly ride: Ride;
  /** For an illegal plan, only those up to its fault. */
  readonly legs: Leg[] = [];
  readonly isLegal: boolean;
  /** The action at fault, if one is. */
  readonly fault: Action | undefined;
  readonly duration: number;
  /** How many legs are ridden to their end. */
  readonly stepCount: number;
  private readonly lastColumn: number;
  /** For each leg, the tick at which it ends and the score by then. */
  private readonly ends: number[] = [];
  private readonly totals: number[] = [];
  private traced = new Map<Leg, Waypoint[]>();

  constructor(
    course: Course,
    readonly participant: Participant,
  ) {
    const { ride, lastColumn, fault } = legalPart(course, participant);
    [this.ride, this.fault, this.isLegal] = [ride, fault, lastColumn === undefined];
    this.lastColumn = lastColumn ?? course.width;
    for (const { leg, total } of explain(ride)) {
      if (leg.column > this.lastColumn) break;
      this.legs.push(leg);
      this.ends.push((this.ends.at(-1) ?? 0) + Math.max(1, leg.cells));
      this.totals.push(total);
    }
    this.duration = Math.min(this.ends.at(-1) ?? 0, this.tickAt(this.lastColumn) + 1);
    this.stepCount = this.legAt(this.duration);
  }

  endOf(leg: number): number {
    return Math.min(this.ends[leg] ?? 0, this.duration);
  }

  /** The score of the legs that are complete by a tick. */
  scoreAt(tick: number): number {
    return this.totals[this.legAt(Math.min(tick, this.duration)) - 1] ?? 0;
  }

  /** When the rider leaves for a column's cell. */
  tickAt(column: number): number {
    const index = this.legOver(column);
    const leg = this.legs[index];
    return leg ? (this.ends[index - 1] ?? 0) + Math.min(column - leg.column, leg.cells) : 0;
  }

  /** The row on which the rider rides through a column, if they do: only there can they act. */
  rowAt(column: number): number | undefined {
    const leg = this.legs[this.legOver(column)];
    return column <= this.lastColumn && leg?.kind === "ride" && column < leg.column + leg.cells ? leg.row : undefined;
  }

  /** Where the rider is at each tick of a range, both ends included. Only the legs that it touches are traced. */
  points(from: number, to: number): Waypoint[] {
    const points = from === 0 ? [{ column: 0, row: 0 }] : [];
    const traced = new Map<Leg, Waypoint[]>();
    for (let index = this.legAt(from - 1); index < this.ends.length && (this.ends[index - 1] ?? 0) < to; index++) {
      const leg = this.legs[index] as Leg;
      const start = this.ends[index - 1] ?? 0;
      const exits = this.traced.get(leg) ?? trace(this.ride.course, leg);
      traced.set(leg, exits);
      points.push(...exits.slice(Math.max(0, from - 1 - start), to - start));
    }
    this.traced = traced;
    return points;
  }

  private legAt(tick: number): number {
    return bisect(this.ends.length, (index) => (this.ends[index] as number) > tick);
  }

  private legOver(column: number): number {
    const { legs } = this;
    return bisect(legs.length, (index) => (legs[index] as Leg).column > column) - 1;
  }
}

/** The point at which the rider leaves each cell of a leg. */
function trace(course: Course, leg: Leg): Waypoint[] {
  if (leg.cells === 0 || leg.kind === "finish") {
    return [{ column: leg.column + (leg.kind === "jump" ? 0 : 0.5), row: leg.toRow, hasFallen: leg.kind === "fall" }];
  }
  return visits(course, leg).map((visit, index, all) => {
    const arc = leg.kind === "jump" ? 0.45 * Math.sin((Math.PI * (index + 1)) / leg.cells) : 0;
    const isLeftward = headsLeft(visit, all[index + 1]);
    const climbs = visit.glyph === (isLeftward ? "\\" : "/");
    return { column: visit.column + (isLeftward ? 0 : 1), row: visit.row + (climbs ? 1 : arc) };
  });
}

function headsLeft({ column, row }: Visit, next: Visit | undefined): boolean {
  return next !== undefined && (next.column < column || (next.column === column && next.row < row));
}
