import { printable } from "@games/core-text";
import { plainText } from "@games/core-text/explain";
import { formatReport } from "@games/judge";
import { writeZip } from "../zip";
import type { Grade } from "./grade";

/** The text that one student gets. It holds nothing about the others. */
export function formatStudent({ name, report, notRun }: Grade): string {
  if (report === undefined) return `${printable(name)}: no mark\n\nNot run: ${printable(notRun.reason)}\n`;
  const heading = [`${name}: ${report.score} of 100`, `The file that was run: ${report.program}`, ""].map(printable);
  return [...heading, ...formatReport(report).map(plainText)].map((line) => `${line.trimEnd()}\n`).join("");
}

/** All the reports, as the zip that Moodle and Canvas take back. */
export function zipReports(grades: readonly Grade[]): Uint8Array {
  return writeZip(new Map(grades.map((grade) => [grade.reportPath, formatStudent(grade)])));
}
