/** A level is two rows of equal length. It has at least two tiles, and the first is `_`. */
export interface Level {
  /** For each tile: a space, `°` (a coin) or `%` (a double coin). */
  readonly sky: string;
  /** For each tile: `_`, a space (a pit) or `!` (an enemy). */
  readonly ground: string;
}

export type RowName = keyof Level;

// The cells of the sky.
export const NOTHING = " ";
export const COIN = "°";
export const DOUBLE_COIN = "%";

// The cells of the ground.
export const TILE = "_";
export const PIT = " ";
export const ENEMY = "!";

/** The points for a cell of the sky. Past the end of the level there is no cell, and so no coin. */
export function coinValue(cell: string | undefined): number {
  if (cell === COIN) return 25;
  if (cell === DOUBLE_COIN) return 50;
  return 0;
}

/** Whether a cell of the ground is fatal to land on. Past the end of the level there is no cell, and so no danger. */
export function isHazard(cell: string | undefined): boolean {
  return cell === PIT || cell === ENEMY;
}

export function lastTile({ ground }: Level): number {
  return ground.length - 1;
}

export function isSameLevel(a: Level, b: Level): boolean {
  return a.sky === b.sky && a.ground === b.ground;
}
