/** The score is the sum of the heights of all visits. These are the points for visiting some cells of one row. */
export function pointsFor(row: number, cells: number = 1): number {
  return row * cells;
}
