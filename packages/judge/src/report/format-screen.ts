import { plural } from "@games/core-text";
import { plainText, type StyledLine, toned } from "@games/core-text/explain";
import type { Report } from "../core/report";
import { describeReport, type Section } from "./describe-report";
import { formatOpening, formatSection } from "./format-report";

// What a learner needs most comes first.
const FOR_WRONG_ANSWER = ["mistake", "output", "explanation", "error"] as const;
const FOR_NO_ANSWER = ["error", "mistake", "explanation", "output"] as const;

/** The room in a terminal. */
export interface ScreenSize {
  readonly columns: number;
  readonly rows: number;
}

/** How many rows some lines take in a terminal, which wraps the long ones. */
export function heightOf(lines: readonly StyledLine[], columns: number): number {
  return lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(plainText(line).length / columns)), 0);
}

/**
 * As much of a report as fits on one screen. The summary and the failing input are always there, cut if need be. The
 * explanation and the outputs follow if there is room, each of them whole.
 */
export function formatScreen(report: Report, { columns, rows }: ScreenSize): StyledLine[] {
  const description = describeReport(report, { withAdvice: true });
  const linesOf = (...roles: Section["role"][]): StyledLine[] =>
    description.sections.filter(({ role }) => roles.includes(role)).flatMap((each) => formatSection(each, columns));
  const { summary, headline } = formatOpening(report, description, columns);
  const [gap, input] = [summary.length === 0 ? [] : [[]], linesOf("input")];
  const room = rows - heightOf([...gap, ...headline], columns);
  const top = cut(summary, Math.max(room - heightOf(input, columns), Math.floor(room / 3)), columns);
  const always = [...top, ...gap, ...headline, ...cut(input, room - heightOf(top, columns), columns)];

  const shown: Section["role"][] = [];
  for (const role of report.failure?.verdict === "wrong-answer" ? FOR_WRONG_ANSWER : FOR_NO_ANSWER) {
    if (heightOf([...always, ...linesOf(...shown, role)], columns) <= rows) shown.push(role);
  }
  return [...always, ...linesOf(...shown)];
}

/** The first lines that fit, and then one that counts the rest. */
function cut(lines: readonly StyledLine[], rows: number, columns: number): readonly StyledLine[] {
  if (heightOf(lines, columns) <= rows) return lines;
  const kept = lines.filter((_, index) => heightOf(lines.slice(0, index + 1), columns) < rows);
  return [...kept, ["  ", toned("dim", `(${plural(lines.length - kept.length, "line")} more)`)]];
}
