import type { Action } from "./participant";
import { pointsFor } from "./score";

/** One part of a ride: a stretch of plain riding, a fall, an action or the finish. */
export interface Leg {
  readonly kind: "ride" | "fall" | Action["kind"] | "finish";
  /** The column of the first cell visited; for a fall, where it begins. */
  readonly column: number;
  /** The row of that cell. */
  readonly row: number;
  /** How many cells are visited. Every leg but a loop moves the rider on by that many columns. */
  readonly cells: number;
  /** The row on which the rider is afterwards. */
  readonly toRow: number;
  /** The sum of the visited cells' heights. */
  readonly points: number;
}

/** A leg that visits cells along one row. */
export function alongRow(kind: "ride" | "jump" | "finish", column: number, row: number, cells: number): Leg {
  return { kind, column, row, cells, toRow: row, points: pointsFor(row, cells) };
}

/** The column where a leg leaves the rider. A lap ends where it began. */
export function columnAfter({ kind, column, cells }: Leg): number {
  return kind === "loop" ? column : column + cells;
}
