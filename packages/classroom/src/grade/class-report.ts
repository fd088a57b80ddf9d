import { clip, printable } from "@games/core-text";
import { type Column, formatTable, type StyledLine, type Tone } from "@games/core-text/explain";
import type { Report } from "@games/judge";
import { VERDICTS } from "@games/judge/core";
import { stringify } from "csv-stringify/sync";
import type { ClassSheet } from "../gradebook/class-sheet";
import type { Grade } from "./grade";
import { nameWithId, titledList } from "./lists";

const LESSONS_SHOWN = 5;
/** One student's very long name must not make every row too wide to read. */
const LONGEST_CELL = 60;

export function checkpointsPassed({ checkpoints }: Report): number {
  return checkpoints.filter(({ status }) => status === "passed").length;
}

/** The report, if its score is the student's mark. */
function markedReport({ report, problem }: Grade): Report | undefined {
  return problem === undefined ? report : undefined;
}

/** The topic at fault or, where the evidence does not single one out, that of the first failed checkpoint. */
function failedTopic(grade: Grade): string {
  const report = markedReport(grade);
  return report?.failure?.topic ?? report?.checkpoints.find(({ status }) => status === "failed")?.topic ?? "";
}

function result({ report }: Grade): string {
  if (report === undefined) return "Not run";
  if (report.isStarter) return "Starter";
  return report.failure === undefined ? "Passed" : VERDICTS[report.failure.verdict];
}

/** macOS stores an accent as a character of its own, which would push the later columns out of line. */
function userText(text = ""): string {
  return printable(clip(text.normalize(), LONGEST_CELL));
}

const COLUMNS: readonly Column<Grade>[] = [
  { title: "Name", cell: ({ submission }: Grade): string => userText(submission.name) },
  { title: "ID", cell: ({ submission }: Grade): string => userText(submission.id) },
  { title: "Score", right: true, tone: "strong", cell: ({ score }: Grade): string => String(score ?? "") },
  {
    title: "Checkpoints",
    right: true,
    cell(grade: Grade): string {
      const report = markedReport(grade);
      return report?.checkpoints.length ? `${checkpointsPassed(report)} of ${report.checkpoints.length}` : "";
    },
  },
  { title: "First topic to fail", cell: failedTopic },
  {
    title: "Result",
    toneOf: ({ report }: Grade): Tone => (report?.passed ? "good" : "bad"),
    cell: result,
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
  const columns = COLUMNS.filter(
    ({ title }) => title !== "ID" || grades.some(({ submission }) => submission.id !== undefined),
  );
  const reports = grades.flatMap((grade) => markedReport(grade) ?? []);
  return [
    ...formatTable(columns, () => grades),
    ...titledList("The checkpoints that the most marked submissions failed", grades.length > 1 ? lessons(reports) : []),
  ];
}

/** What a teacher should know of one grade. */
function doubtsAbout({ submission, report, score, problem }: Grade, sheet: ClassSheet | undefined): string[] {
  const match = sheet?.matchOf(submission);
  if (problem !== undefined) {
    const isKept = match?.rows.length && !sheet?.hasEmptyCell(submission);
    return [`${score === 0 ? "has 0" : isKept ? "keeps the mark in the sheet" : "has no mark"}: ${problem.reason}`];
  }
  const { program, otherPrograms = [] } = report ?? {};
  const byIdAlone = submission.system === "canvas" && match?.isLoose ? match.rows : [];
  return [
    ...(otherPrograms.length > 0 ? [`has the mark of ${program}, and also handed in ${otherPrograms.join(", ")}`] : []),
    ...byIdAlone.map(({ name }) => `is marked only in the row with that id, which is ${name}'s`),
  ];
}

/** The students who have earned no mark, or whose mark may be for the wrong file. */
export function formatByHand(grades: readonly Grade[], sheet?: ClassSheet): StyledLine[] {
  const items = grades.flatMap((grade) =>
    doubtsAbout(grade, sheet).map((doubt) => `${nameWithId(grade.submission)} ${doubt}`),
  );
  const canBeZero = grades.some(
    ({ submission, score, problem }) =>
      score === undefined && problem?.kind === "nothing-to-mark" && (sheet?.hasEmptyCell(submission) ?? true),
  );
  const advice = "Once you have looked, --zero gives 0 for a program that never answers, and for a starter.";
  return [...titledList("Look at these by hand", items), ...(canBeZero ? [[], [advice]] : [])];
}

export function formatIgnoredReports(grades: readonly Grade[]): StyledLine[] {
  const ignored = grades.map(({ submission }) => submission).filter(({ isReportIgnored }) => isReportIgnored);
  const items = ignored.map((submission) => `${nameWithId(submission)}: ${submission.reportPath}`);
  return titledList("Canvas will not take these reports, whose names have no file id, so send them yourself", items);
}

/** The table for a spreadsheet. The counts have a column each, because Excel takes `3/22` for a date. */
export function formatCsv(grades: readonly Grade[]): string {
  const rows = grades.map((grade) => {
    const { submission, score, problem } = grade;
    const report = markedReport(grade);
    return {
      Name: submission.name,
      Score: score,
      "Checkpoints passed": report && checkpointsPassed(report),
      Checkpoints: report?.checkpoints.length,
      "First topic to fail": failedTopic(grade),
      Result: problem === undefined ? result(grade) : `${result(grade)}: ${problem.reason}`,
      Program: grade.report?.program,
      ID: submission.id,
    };
  });
  // Excel needs the byte-order mark to read UTF-8, and runs a cell that starts with = + - or @ unless it is escaped.
  return stringify(rows, {
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_string: true,
  });
}
