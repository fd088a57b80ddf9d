import { bisect } from "@games/core-text";
import { explainPlan, type Fault, type Step } from "../explain/steps";
import type { Course } from "../rules/course";
import type { Leg } from "../rules/leg";
import type { Action, Participant } from "../rules/participant";
import { pointsFor } from "../rules/score";
import type { Place } from "../rules/terrain";
import { traceLeg } from "../rules/visits";
import { mix, type Waypoint, waypointsOf } from "./geometry";

/** The part of a ride that can be seen: where the rider is at each tick from `firstTick`. */
export interface Trail {
  readonly trail: readonly Waypoint[];
  readonly firstTick: number;
  /** The number of ticks in the whole ride. */
  readonly duration: number;
}

/** An action, and the column under which it is shown. */
export interface Marker {
  readonly action: Action;
  readonly column: number;
  readonly isIllegal: boolean;
}

/** Markers go on for this many columns past the finish. The last of them stands for all that are further. */
const PAST_THE_FINISH = 50;
/** How many ticks of a trail are given, before and after the moment at which it is in view. */
const REACH = 300;

/** A rider's steps laid out in time: a tick for each visit, one for each fall, and one for a fault. */
export class TimedRide {
  /** For an illegal plan, these stop at the fault, which the last step names. */
  readonly steps: readonly Step[];
  readonly fault: Fault | undefined;
  readonly duration: number = 0;
  /** The tick at which each step ends. */
  private readonly ends: number[] = [];
  /** The legs that the latest call of `points` traced. The next frame will probably need the same ones. */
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
    const { leg, total, points } = this.steps[index] as Step;
    let score = total - points;
    let ticksLeft = tick - this.endOf(index - 1);
    traceLeg(this.course, leg, {
      stroke(_column: number, row: number, _glyph: number, cells: number): void {
        const visited = Math.min(ticksLeft, cells);
        score += pointsFor(row, visited);
        ticksLeft -= visited;
      },
    });
    return score;
  }

  /** At most one marker for each column: for the action at fault, or else for the column's first action. */
  markers(): Marker[] {
    const { finish } = this.course;
    const markers = new Map<number, Marker>();
    for (const action of this.participant.actions) {
      const column = Math.min(action.column, finish + PAST_THE_FINISH);
      const isIllegal = action === this.fault?.action || column >= finish;
      if (!markers.has(column) || action === this.fault?.action) markers.set(column, { action, column, isIllegal });
    }
    return [...markers.values()];
  }

  placeAt(tick: number): Place {
    const moment = Math.min(tick, this.duration);
    return this.points(moment, moment)[0] as Place;
  }

  /** The trail between two columns: around the rider if they are there at `tick`, and else around the column `middle`. */
  trailBetween(left: number, right: number, tick: number, middle: number): Trail {
    const { duration } = this;
    const isBetween = ({ column }: Place): boolean => column >= left && column <= right;
    const moment = Math.min(duration, isBetween(this.placeAt(tick)) ? tick : this.tickAt(middle));
    const from = Math.max(0, moment - REACH);
    const reach = this.points(from, Math.min(duration, moment + REACH));
    const first = Math.max(0, reach.findIndex(isBetween));
    const trail = reach.slice(first, Math.max(first, reach.findLastIndex(isBetween)) + 1);
    return { trail, firstTick: from + first, duration };
  }

  /** Whether the rider rides or jumps through a cell. */
  passes({ column, row }: Place): boolean {
    const leg = this.steps[this.stepOver(column)]?.leg;
    return (leg?.kind === "jump" ? leg.row : this.rowAt(column)) === row;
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

  /** The tick at which the rider enters a column. */
  private tickAt(column: number): number {
    const index = this.stepOver(column);
    const leg = this.steps[index]?.leg;
    return leg ? this.endOf(index - 1) + Math.min(column - leg.column, leg.cells) : 0;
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

/** Where along a trail a time falls. It is out of range if the rider is out of view. */
export function indexAt({ firstTick, duration }: Trail, time: number): number {
  return Math.min(time, duration) - firstTick;
}

/** The cell, with its fraction, at which a rider is. */
export function positionOf(rider: Trail, time: number): Place {
  const at = Math.max(0, Math.min(indexAt(rider, time), rider.trail.length - 1));
  const [from, to] = [rider.trail[Math.floor(at)] as Place, rider.trail[Math.ceil(at)] as Place];
  return { column: mix(from.column, to.column, at % 1), row: mix(from.row, to.row, at % 1) };
}
