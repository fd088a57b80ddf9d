// Where things stand. A point is in tiles: x runs to the right from the level's left edge, and y runs down from the
// bottom of the ground, so all that is drawn has a negative y. For example, the player starts at (0.5, -0.6).
import type { Pose } from "@games/core-text/svg";
import type { Step } from "../explain/steps";
import type { State } from "../rules/game";
import { PIT } from "../rules/level";

/** The y of the ground's surface. */
export const SURFACE = -0.6;

/** The height of the ground's row, and of the sky's over it. */
export const ROW_HEIGHT = 1.5;

/** How high each move lifts the player, in tiles. */
const LIFTS = { F: 0.12, U: 1.05, J: 1.05 } as const;

/** The middle of a tile's surface. Tiles count from 0. */
export function tilePose(tile: number): Pose {
  return { x: tile + 0.5, y: SURFACE, turn: 0 };
}

/** The player during a move, on a parabola. `progress` runs from 0 to 1. */
export function movingPose({ move, before, after }: Pick<Step, "move" | "before" | "after">, progress: number): Pose {
  const { x, y } = tilePose(before.tile + (after.tile - before.tile) * progress);
  return { x, y: y - LIFTS[move] * 4 * progress * (1 - progress), turn: 0 };
}

/** The player between moves, on a cell of the ground. One who has lost is tilted, in the pit or on top of the enemy. */
export function restingPose({ status, tile }: State, cell: string | undefined): Pose {
  const pose = tilePose(tile);
  return status === "game-over" ? { x: pose.x, y: pose.y + (cell === PIT ? 0.72 : -0.5), turn: -18 } : pose;
}

/** A point in tiles and rows. The ground is row 0. */
interface Place {
  readonly column: number;
  readonly row: number;
}

/** The cell that is drawn at a point. The soil reaches below the ground's row, and the flag up and right of its tile. */
export function cellAt(length: number, { column, row }: Place): Place {
  const isOnFlag = Math.abs(column - length) < 0.3 && row * ROW_HEIGHT < 1.8;
  return isOnFlag ? { column: length - 1, row: 0 } : { column, row: Math.max(0, row) };
}
