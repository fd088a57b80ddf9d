import { printable } from "@games/core-text";
import { formatReport } from "@games/judge";
import { paint } from "../../terminal/paint";
import { reportJson } from "../check/report-json";
import type { Grade } from "./grade";

/** The text that one student gets. It holds nothing about the others. */
export function formatStudent({ name, report, error }: Grade): string {
  const body = error === undefined ? formatReport(report) : [[`Not run: ${printable(error.message)}`]];
  const lines = [[`${printable(name)}: ${report.score} of 100`], [], ...body];
  return [...paint(lines, { colour: false })].join("");
}

/** The object of `games check --json`, with a name and a score. */
export function studentJson({ name, report, error }: Grade, repeat: string): object {
  return { name, score: report.score, ...reportJson(report, { repeat }), error: error?.message };
}
