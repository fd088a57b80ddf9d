import { printable } from "@games/core-text";
import { plainText } from "@games/core-text/explain";
import { CHECKPOINT_POINTS, formatReport, type Report } from "@games/judge";
import type { ClassSheet } from "../gradebook/class-sheet";
import { checkpointsPassed } from "./class-report";
import type { Grade } from "./grade";

/** The text that one student gets. It holds nothing about the others. */
export function formatStudent(grade: Grade, sheet?: ClassSheet): string {
  const { report } = grade;
  const heading = [...describeMark(grade, sheet), ...(report ? [`The file that was run: ${report.program}`, ""] : [])];
  const lines = [...heading.map(printable), ...(report ? formatReport(report).map(plainText) : [])];
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}

/** The mark as it is in the gradebook, and how it was worked out. */
function describeMark({ submission, report, score, problem }: Grade, sheet: ClassSheet | undefined): string[] {
  const why = problem?.kind === "owner" ? "it is not certain whose work this is" : problem?.reason;
  if (score === undefined) {
    const [row, other] = sheet?.matchOf(submission).rows ?? [];
    const kept = row?.mark && other === undefined ? [`The mark in the gradebook stays ${row.mark}.`] : [];
    return [`${submission.name}: no mark from this check`, `Reason: ${why}`, ...kept];
  }
  const maximum = sheet?.gradebook.format(sheet.gradebook.layout.maximum) ?? "100";
  const mark = sheet?.gradebook.markFor(score) ?? score;
  const heading = `${submission.name}: ${mark} of ${maximum}`;
  if (why !== undefined) return [heading, `Reason: ${why}`];
  const scaled = maximum === "100" ? [] : [`The mark is ${score}% of ${maximum}, which is ${mark}.`];
  return [heading, ...describeScore(report as Report), ...scaled];
}

function describeScore(report: Report): string[] {
  const { passed, score, checkpoints } = report;
  if (passed) return ["Every case passed, so the score is 100."];
  const count = checkpointsPassed(report);
  return [
    `${count} of ${checkpoints.length} checkpoints passed, so the score is ${CHECKPOINT_POINTS} × ${count} ÷ ${checkpoints.length}, rounded down: ${score}.`,
    `The last ${100 - CHECKPOINT_POINTS} points are for passing every case.`,
  ];
}
