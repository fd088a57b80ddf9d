import type { BoardPoint } from "../../worker/engine";

/** A picture's cells, and how large they are drawn. Lengths are in columns, unless they say otherwise. */
export interface BoardLayout {
  readonly columns: number;
  readonly rows: number;
  readonly rowHeight: number;
  /** The least and the most pixels for a column. */
  readonly zoom: readonly [min: number, max: number];
  /** Room around the cells. */
  readonly margin: { readonly top: number; readonly side: number; readonly bottom: number };
}

/** The cells that are in view, from the bottom left. */
export interface Camera extends BoardPoint {
  readonly columns: number;
  readonly rows: number;
}

const MAX_ROWS = 14;

/** Shows the whole picture if it fits in `pixels`, and otherwise the part around a focus. */
export function aim(
  { columns: width, rows: height, zoom, margin }: BoardLayout,
  pixels: number,
  focus: BoardPoint,
): Camera {
  const whole = width + 2 * margin.side;
  const columns = clamp(whole, pixels / zoom[1], pixels / zoom[0]);
  const rows = Math.min(height, MAX_ROWS);
  const column =
    columns >= whole
      ? (width - columns) / 2
      : clamp(focus.column - columns / 2, -margin.side, width + margin.side - columns);
  return { column, row: clamp(focus.row - rows / 2, 0, height - rows), columns, rows };
}

export function centreOf({ column, row, columns, rows }: Camera): BoardPoint {
  return { column: column + columns / 2, row: row + rows / 2 };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}
