import { printable } from "@games/core-text";
import { type Column, formatTable, type StyledLine, type Tone, toned } from "@games/core-text/explain";
import { stringify } from "csv-stringify/sync";
import { checkpointsPassed, failedTopic, type Grade, outcome } from "./grade";

const LESSONS_SHOWN = 5;

const resultTone = ({ report }: Grade): Tone => (report.passed ? "good" : "bad");

const COLUMNS: readonly Column<Grade>[] = [
  // macOS stores an accent as a character of its own, which would push the later columns out of line.
  { title: "Name", cell: ({ name }: Grade): string => printable(name.normalize()) },
  { title: "Score", right: true, tone: "strong", cell: ({ report }: Grade): string => String(report.score) },
  {
    title: "Checkpoints",
    right: true,
    cell: (grade: Grade): string => `${checkpointsPassed(grade)} of ${grade.report.checkpoints.length}`,
  },
  { title: "First topic to fail", cell: failedTopic },
  { title: "Result", toneOf: resultTone, cell: (grade: Grade): string => printable(outcome(grade)) },
];

/** The checkpoints that the most submissions failed. A blocked one does not count: its cause does. */
function lessons(grades: readonly Grade[]): StyledLine[] {
  const failed = grades.flatMap(({ report }) => report.checkpoints.filter(({ status }) => status === "failed"));
  const counted = (grades[0]?.report.checkpoints ?? [])
    .map(({ id, topic, title }) => ({ topic, title, count: failed.filter((each) => each.id === id).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  // All that half of the class failed, however many they are.
  const shown = counted.filter(({ count }, index) => index < LESSONS_SHOWN || 2 * count >= grades.length);
  if (shown.length === 0) return [];
  const width = String(shown[0]?.count).length;
  return [
    [],
    [toned("strong", "The checkpoints that the most submissions failed")],
    ...shown.map(({ topic, title, count }) => [
      `  ${String(count).padStart(width)} of ${grades.length}  ${topic}: ${title}`,
    ]),
  ];
}

/** The table of a class, and what to teach next. */
export function formatClass(grades: readonly Grade[]): StyledLine[] {
  return [...formatTable(COLUMNS, () => grades), ...lessons(grades)];
}

/** The table for a spreadsheet. The counts have a column each, because Excel takes `3/22` for a date. */
export function formatCsv(grades: readonly Grade[]): string {
  const rows = grades.map((grade) => [
    grade.name,
    grade.report.score,
    checkpointsPassed(grade),
    grade.report.checkpoints.length,
    failedTopic(grade),
    outcome(grade),
  ]);
  const header = ["Name", "Score", "Checkpoints passed", "Checkpoints", "First topic to fail", "Result"];
  // Excel needs the byte-order mark to read UTF-8, and runs a cell that starts with = + - or @ unless it is escaped.
  return stringify([header, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_string: true,
  });
}
