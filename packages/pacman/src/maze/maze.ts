import type { Entity } from "../rules/entities";

/** A way to go on the screen. */
export type Direction = "up" | "left" | "down" | "right";

/** How each direction changes the column and the row. A ghost that has no preference takes the first. */
export const STEPS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: "down",
  left: "right",
  down: "up",
  right: "left",
};

/** A column and a row, counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A place that is not a wall. */
export interface Cell extends Point {
  /** Its neighbours. A tunnel makes cells at the left and right edges neighbours. */
  readonly exits: ReadonlyMap<Direction, Cell>;
  /** The dot or the pellet that a new room has here. */
  readonly food: Entity | undefined;
  /** Only ghosts go through a door. */
  readonly isDoor: boolean;
}

/** A maze's fixed layout, from `parseMaze`. */
export interface Maze {
  readonly width: number;
  readonly height: number;
  /** The cells, by row and then column. A wall is `undefined`. */
  readonly rows: readonly (readonly (Cell | undefined)[])[];
  /** The cells that Pac-Man can reach. The others are the ghosts' house. */
  readonly corridors: ReadonlySet<Cell>;
  readonly start: Cell;
  /** Where the ghosts start. If there are fewer than four, they share. */
  readonly homes: readonly Cell[];
  readonly fruitCell: Cell;
}

/** How many steps each cell is from the nearest of `sources`, by the cells that `canEnter` allows; nearest first. */
export function distances(
  sources: Iterable<Cell>,
  canEnter: (cell: Cell, distance: number) => boolean = (): boolean => true,
): Map<Cell, number> {
  const found = new Map([...sources].map((cell) => [cell, 0]));
  // A map's iterator also visits the entries that are added on the way, so the map is its own queue.
  for (const [cell, distance] of found) {
    for (const next of cell.exits.values()) {
      if (!found.has(next) && canEnter(next, distance + 1)) found.set(next, distance + 1);
    }
  }
  return found;
}

/** The first of the choices with the lowest cost. */
export function cheapest<Choice>(choices: Iterable<Choice>, cost: (choice: Choice) => number): Choice | undefined {
  let best: { choice: Choice; cost: number } | undefined;
  for (const choice of choices) {
    const candidate = { choice, cost: cost(choice) };
    if (best === undefined || candidate.cost < best.cost) best = candidate;
  }
  return best?.choice;
}
