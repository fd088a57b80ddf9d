import { clamp } from "../../workbench/replay/camera";
import type { Point } from "../../worker/engine";
import type { Rider } from "./scene";

/** Where along a rider's trail a time falls. It is out of range if the rider is out of view. */
export function indexAt({ firstTick, duration }: Rider, time: number): number {
  return Math.min(time, duration) - firstTick;
}

/** The cell, with its fraction, at which a rider is. */
export function positionOf(rider: Rider, time: number): Point {
  const at = clamp(indexAt(rider, time), 0, rider.trail.length - 1);
  const [from, to] = [rider.trail[Math.floor(at)] as Point, rider.trail[Math.ceil(at)] as Point];
  const mix = (side: keyof Point): number => from[side] + (to[side] - from[side]) * (at % 1);
  return { column: mix("column"), row: mix("row") };
}
