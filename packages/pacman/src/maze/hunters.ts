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

/** Goes straight at Pac-Man. */
export class Hound implements Hunter {
  readonly name: string = "Hound";

  target({ pacMan }: Sighting): Point {
    return pacMan.cell;
  }
}

/** Goes to where he will soon be. */
export class Fox implements Hunter {
  readonly name: string = "Fox";
  private readonly lead = 4;

  target({ pacMan: { cell, heading } }: Sighting): Point {
    return { x: cell.x + this.lead * STEPS[heading].x, y: cell.y + this.lead * STEPS[heading].y };
  }
}

/** Goes to his far side from the first ghost, so that the two close in on him. */
export class Crab implements Hunter {
  readonly name: string = "Crab";

  target({ pacMan: { cell }, firstGhost }: Sighting): Point {
    return { x: 2 * cell.x - firstGhost.x, y: 2 * cell.y - firstGhost.y };
  }
}

/** Goes at him only while it is far away. */
export class Mouse implements Hunter {
  readonly name: string = "Mouse";
  private readonly nerve = 6;

  target({ pacMan, self, corner }: Sighting): Point {
    return distance(self, pacMan.cell) > this.nerve ? pacMan.cell : corner;
  }
}
