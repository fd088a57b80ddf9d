import { type Point, STEPS } from "./maze";
import type { Actor } from "./walker";

/** What a ghost knows when it chooses a target. */
export interface Sighting {
  readonly pacMan: Actor;
  readonly firstGhost: Point;
  /** Where this ghost is. */
  readonly self: Point;
  /** The corner that it retreats to. */
  readonly corner: Point;
}

/** One ghost's way of hunting. */
export interface Hunter {
  readonly name: string;
  /** The point to head for. It may be in a wall, or outside the maze. */
  target(sighting: Sighting): Point;
}

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** How many cells ahead of Pac-Man the Fox aims. */
const FOX_LEAD = 4;
/** How near to Pac-Man the Mouse dares to come. */
const MOUSE_DISTANCE = 6;

export const HUNTERS: readonly Hunter[] = [
  // Goes straight at Pac-Man.
  { name: "Hound", target: ({ pacMan }: Sighting): Point => pacMan.cell },
  // Goes to where he will soon be.
  {
    name: "Fox",
    target: ({ pacMan: { cell, heading } }: Sighting): Point => ({
      x: cell.x + FOX_LEAD * STEPS[heading].x,
      y: cell.y + FOX_LEAD * STEPS[heading].y,
    }),
  },
  // Goes to his far side from the first ghost, so that the two close in on him.
  {
    name: "Crab",
    target: ({ pacMan: { cell }, firstGhost }: Sighting): Point => ({
      x: 2 * cell.x - firstGhost.x,
      y: 2 * cell.y - firstGhost.y,
    }),
  },
  // Goes at him only while it is far away.
  {
    name: "Mouse",
    target: ({ pacMan, self, corner }: Sighting): Point =>
      distance(self, pacMan.cell) > MOUSE_DISTANCE ? pacMan.cell : corner,
  },
];
