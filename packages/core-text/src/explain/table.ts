import { signed } from "../text/wording";
import { type Span, type StyledLine, type Tone, toned } from "./styled";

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
  { title: "Points", right: true, toneOf: pointsTone, cell: (step: Step): string => signed(step.points) },
  { title: "Total", right: true, cell: (step: Step): string => String(step.total) },
];

/** An aligned table. It calls `rows` twice, to measure and then to write, so that it never holds them all. */
export function* formatTable<Row>(columns: readonly Column<Row>[], rows: () => Iterable<Row>): Iterable<StyledLine> {
  const widths = columns.map(({ title }) => title.length);
  for (const row of rows()) {
    for (const [at, { cell }] of columns.entries()) widths[at] = Math.max(widths[at] as number, cell(row).length);
  }
  const align = (text: string, at: number, tone: Tone | undefined): Span => {
    const padded = columns[at]?.right ? text.padStart(widths[at] as number) : text.padEnd(widths[at] as number);
    const spaced = at === 0 ? padded : `  ${padded}`;
    return tone === undefined ? spaced : toned(tone, spaced);
  };
  yield columns.map(({ title }, at) => align(title, at, "dim"));
  for (const row of rows())
    yield columns.map(({ cell, tone, toneOf }, at) => align(cell(row), at, toneOf?.(row) ?? tone));
}
