import { clamp } from "../../workbench/replay/camera";
import type { Point } from "../../worker/engine";
import type { Rider } from "./scene";
import type { Waypoint } from "./timed-ride";

/** Cells are taller than wide, as characters are, so that a loop looks as it does in the text. */
export const ROW_HEIGHT = 1.7;

/** A place on the board. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A rider's place, and their tilt in degrees clockwise. */
export interface Pose extends Spot {
  readonly turn: number;
}

/** Where along a rider's trail a time falls. It is out of range if the rider is out of view. */
export function indexAt({ firstTick, duration }: Rider, time: number): number {
  return Math.min(time, duration) - firstTick;
}

/** The cell, with its fraction, at which a rider is. */
export function positionOf(rider: Rider, time: number): Point {
  const [from, to, share] = between(rider.trail, indexAt(rider, time));
  return { column: mix(from.column, to.column, share), row: mix(from.row, to.row, share) };
}

/** A trail moved off the track to the rider's left, so that riders who share a way can each be seen. */
export function laneOf(trail: readonly Waypoint[], origin: Point, gap: number): Pose[] {
  return trail.map((point, index) => {
    const turn = mixAngles(slope(trail[index - 1], point), slope(point, trail[index + 1]), 0.5);
    const radians = (turn * Math.PI) / 180;
    const x = point.column - origin.column + gap * Math.sin(radians);
    return { x, y: (origin.row - point.row) * ROW_HEIGHT - gap * Math.cos(radians), turn };
  });
}

export function poseAt(lane: readonly Pose[], index: number): Pose {
  const [from, to, share] = between(lane, index);
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), turn: mixAngles(from.turn, to.turn, share) };
}

/** A falling rider stays upright. */
function slope(from: Waypoint | undefined, to: Waypoint | undefined): number {
  if (from === undefined || to === undefined || to.hasFallen) return 0;
  return (Math.atan2((from.row - to.row) * ROW_HEIGHT, to.column - from.column) * 180) / Math.PI;
}

function between<Item>(items: readonly Item[], index: number): [from: Item, to: Item, share: number] {
  const at = clamp(index, 0, items.length - 1);
  return [items[Math.floor(at)] as Item, items[Math.ceil(at)] as Item, at % 1];
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Turns the shorter way round. */
function mixAngles(from: number, to: number, share: number): number {
  return mix(from, to - 360 * Math.round((to - from) / 360), share);
}
