import { clip, printable } from "@games/core-text";
import { type Column, formatTable, type StyledLine, type Tone } from "@games/core-text/explain";
import type { Report } from "@games/judge";
import { VERDICTS } from "@games/judge/core";
import { stringify } from "csv-stringify/sync";
import type { Grade } from "./grade";
import { nameWithId, titledList } from "./lists";

const LESSONS_SHOWN = 5;
/** One student's very long name must not make every row too wide to read. */
const LONGEST_CELL = 60;

function checkpointsPassed({ checkpoints }: Report): number {
  return checkpoints.filter(({ status }) => status === "passed").length;
}

/** The topic at fault or, where the evidence does not single one out, that of the first failed checkpoint. */
function failedTopic({ report }: Grade): string {
  return report?.failure?.topic ?? report?.checkpoints.find(({ status }) => status === "failed")?.topic ?? "";
}

function verdict({ failure }: Report): string {
  return failure === undefined ? "Passed" : VERDICTS[failure.verdict];
}

/** macOS stores an accent as a character of its own, which would push the later columns out of line. */
function userText(text = ""): string {
  return printable(clip(text.normalize(), LONGEST_CELL));
}

const COLUMNS: readonly Column<Grade>[] = [
  { title: "Name", cell: ({ name }: Grade): string => userText(name) },
  { title: "ID", cell: ({ id }: Grade): string => userText(id) },
  { title: "Score", right: true, tone: "strong", cell: ({ report }: Grade): string => String(report?.score ?? "") },
  {
    title: "Checkpoints",
    right: true,
    cell: ({ report }: Grade): string =>
      report?.checkpoints.length ? `${checkpointsPassed(report)} of ${report.checkpoints.length}` : "",
  },
  { title: "First topic to fail", cell: failedTopic },
  {
    title: "Result",
    toneOf: ({ report }: Grade): Tone => (report?.passed ? "good" : "bad"),
    cell: ({ report }: Grade): string => (report === undefined ? "Not run" : verdict(report)),
  },
  { title: "Program", cell: ({ report }: Grade): string => userText(report?.program) },
];

/** The checkpoints that the most submissions failed. A blocked checkpoint is not counted as failed. */
function lessons(reports: readonly Report[]): string[] {
  const failed = reports.flatMap(({ checkpoints }) => checkpoints.filter(({ status }) => status === "failed"));
  const counted = (reports[0]?.checkpoints ?? [])
    .map(({ id, topic, title }) => ({ topic, title, count: failed.filter((each) => each.id === id).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  // A checkpoint that half of the class failed is always shown.
  const shown = counted.filter(({ count }, index) => index < LESSONS_SHOWN || 2 * count >= reports.length);
  const width = String(shown[0]?.count).length;
  return shown.map(
    ({ topic, title, count }) => `${String(count).padStart(width)} of ${reports.length}  ${topic}: ${title}`,
  );
}

/** The table of a class, and what to teach next. */
export function formatClass(grades: readonly Grade[]): StyledLine[] {
  const columns = COLUMNS.filter(({ title }) => title !== "ID" || grades.some(({ id }) => id !== undefined));
  const reports = grades.flatMap(({ report }) => report ?? []);
  return [
    ...formatTable(columns, () => grades),
    ...titledList("The checkpoints that the most submissions failed", lessons(reports)),
  ];
}

/** The students who have no mark, or whose mark may be for the wrong file. */
export function formatByHand(grades: readonly Grade[]): StyledLine[] {
  const items = grades.flatMap((grade) => {
    if (grade.notRun !== undefined) return `${nameWithId(grade)} has no mark: ${grade.notRun.reason}`;
    const { program, otherPrograms = [] } = grade.report;
    if (otherPrograms.length === 0) return [];
    return `${nameWithId(grade)} has the mark of ${program}, and also handed in ${otherPrograms.join(", ")}`;
  });
  return titledList("Look at these by hand", items);
}

/** The table for a spreadsheet. The counts have a column each, because Excel takes `3/22` for a date. */
export function formatCsv(grades: readonly Grade[]): string {
  const rows = grades.map((grade) => ({
    Name: grade.name,
    Score: grade.report?.score,
    "Checkpoints passed": grade.report && checkpointsPassed(grade.report),
    Checkpoints: grade.report?.checkpoints.length,
    "First topic to fail": failedTopic(grade),
    Result: grade.notRun === undefined ? verdict(grade.report) : `Not run: ${grade.notRun.reason}`,
    Program: grade.report?.program,
    ID: grade.id,
  }));
  // Excel needs the byte-order mark to read UTF-8, and runs a cell that starts with = + - or @ unless it is escaped.
  return stringify(rows, {
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_string: true,
  });
}
