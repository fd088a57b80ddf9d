import { signed } from "../text/wording";
import { type StyledLine, type Tone, toned } from "./styled";

/** One row of an explanation. Each game adds fields of its own. */
export interface Step {
  /** Where it happened, in the game's words. */
  readonly where: string;
  /** What happened. */
  readonly what: string;
  /** The points gained, or lost if negative. */
  readonly points: number;
  /** The score so far. */
  readonly total: number;
}

/** A column of a table. */
export interface Column<Row> {
  readonly title: string;
  /** Whether it is aligned to the right, as numbers are. */
  readonly right?: boolean;
  readonly tone?: Tone;
  /** The tone of one row's cell, where it is not the column's. */
  toneOf?(row: Row): Tone;
  cell(row: Row): string;
}

/** A gain is good, and a penalty is bad. */
export function pointsTone({ points }: Step): Tone {
  return points < 0 ? "bad" : "good";
}

/** The columns that every explanation has. */
export const STEP_COLUMNS: readonly Column<Step>[] = [
  { title: "Where", cell: (step: Step): string => step.where },
  { title: "What", cell: (step: Step): string => step.what },
  {
    title: "Points",
    right: true,
    tone: "good",
    toneOf: pointsTone,
    cell: ({ points }: Step): string => signed(points),
  },
  { title: "Total", right: true, cell: (step: Step): string => String(step.total) },
];

/** An aligned table. It calls `rows` twice, to measure and then to write, so that it never holds them all. */
export function* formatTable<Row>(columns: readonly Column<Row>[], rows: () => Iterable<Row>): Iterable<StyledLine> {
  const sized = columns.map((column) => ({ ...column, width: column.title.length }));
  for (const row of rows()) {
    for (const column of sized) column.width = Math.max(column.width, column.cell(row).length);
  }
  const line = (cell: (column: Column<Row>) => string, tone: (column: Column<Row>) => Tone | undefined): StyledLine =>
    sized.map((column, index) => {
      const padded = column.right ? cell(column).padStart(column.width) : cell(column).padEnd(column.width);
      const text = index === 0 ? padded : `  ${padded}`;
      const shade = tone(column);
      return shade === undefined ? text : toned(shade, text);
    });
  yield line(
    (column) => column.title,
    () => "dim",
  );
  for (const row of rows())
    yield line(
      (column) => column.cell(row),
      (column) => column.toneOf?.(row) ?? column.tone,
    );
}
