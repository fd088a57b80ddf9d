import type { BoardPoint } from "../../worker/engine";

export type Stroke = readonly [BoardPoint, ...BoardPoint[]];

/**
 * The cells of a stroke from one cell towards another. It is straight: level, upright or diagonal, whichever is nearest
 * to `heading`, the way that the pointer has gone. So a wobble never takes in the cells beside the line.
 */
export function strokeOf(from: BoardPoint, to: BoardPoint, heading: BoardPoint): Stroke {
  const stepAlong = (along: number, across: number): number =>
    2 * Math.abs(along) > Math.abs(across) ? Math.sign(along) : 0;
  const step = { column: stepAlong(heading.column, heading.row), row: stepAlong(heading.row, heading.column) };
  const axes = (["column", "row"] as const).filter((axis) => step[axis] !== 0);
  const length = axes.length === 0 ? 0 : Math.min(...axes.map((axis) => (to[axis] - from[axis]) * step[axis]));
  const cellAfter = (steps: number): BoardPoint => ({
    column: from.column + steps * step.column,
    row: from.row + steps * step.row,
  });
  return [from, ...Array.from({ length }, (_, index) => cellAfter(index + 1))];
}
