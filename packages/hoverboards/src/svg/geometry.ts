// Where things stand. A cell is 1 wide. x runs to the right from the course's left edge, and y runs down from the
// ground, so all that is above the ground has a negative y.
import type { Pose } from "@games/core-text/svg";
import type { Course } from "../rules/course";
import type { Leg } from "../rules/leg";
import type { Place } from "../rules/terrain";
import { type Visit, visits } from "../rules/visits";

/** Cells are taller than wide, as characters are, so that a loop looks as it does in the text. */
export const ROW_HEIGHT = 1.7;

/** A point of a rider's way, in cells with their fractions, and whether they fell to get there. */
export interface Waypoint extends Place {
  readonly hasFallen?: boolean;
}

/** The point at which the rider leaves each cell of a leg. A leg with no cells has one point. */
export function waypointsOf(course: Course, leg: Leg): Waypoint[] {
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

/**
 * A way moved off the track to the rider's left, so that riders who share it can each be seen.
 *
 * @param lane - The rider's number in the picture, from 0.
 * @param origin - The cell at the picture's bottom left.
 */
export function laneOf(way: readonly Waypoint[], lane: number, origin: Place): Pose[] {
  const gap = 0.2 + 0.1 * lane;
  return way.map((point, index) => {
    const turn = mixAngles(slope(way[index - 1], point), slope(point, way[index + 1]), 0.5);
    const radians = (turn * Math.PI) / 180;
    const x = point.column - origin.column + gap * Math.sin(radians);
    return { x, y: (origin.row - point.row) * ROW_HEIGHT - gap * Math.cos(radians), turn };
  });
}

/** The pose at an index of a lane, which may have a fraction. Past either end, it is that end's. */
export function poseAt(lane: readonly Pose[], index: number): Pose {
  const at = Math.max(0, Math.min(index, lane.length - 1));
  const [from, to, share] = [lane[Math.floor(at)] as Pose, lane[Math.ceil(at)] as Pose, at % 1];
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), turn: mixAngles(from.turn, to.turn, share) };
}

/** A lane as the `points` of a polyline. */
export function pointsOf(lane: readonly Pose[]): string {
  return lane.map(({ x, y }) => `${Math.round(x * 100) / 100},${Math.round(y * 100) / 100}`).join(" ");
}

type Spot = Pick<Pose, "x" | "y">;

/** Places a name over each rider, clear of the others. Near the top there is no room, and names go behind instead. */
export function placeTags(spots: readonly Spot[], top: number): Spot[] {
  const tags: Spot[] = [];
  for (const { x, y } of spots) {
    const isHigh = y - top < 3;
    const tag = { x: Math.max(isHigh ? x - 1.2 : x, 2.5), y: y - (isHigh ? 1 : 1.75) };
    while (tags.some((other) => Math.abs(other.x - tag.x) < 3.5 && Math.abs(other.y - tag.y) < 0.7)) {
      tag.y += isHigh ? 0.1 : -0.1;
    }
    tags.push(tag);
  }
  return tags;
}

/** A falling rider stays upright. */
function slope(from: Waypoint | undefined, to: Waypoint | undefined): number {
  if (from === undefined || to === undefined || to.hasFallen) return 0;
  return (Math.atan2((from.row - to.row) * ROW_HEIGHT, to.column - from.column) * 180) / Math.PI;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Turns the shorter way round. */
function mixAngles(from: number, to: number, share: number): number {
  return mix(from, to - 360 * Math.round((to - from) / 360), share);
}
