import { type StyledLine, toned } from "@games/core-text/explain";
import type { Report } from "../core/report";
import { type Description, describeReport, type Section } from "./describe-report";
import { formatSummary } from "./format-summary";
import { section, wrap } from "./layout";

/** A report for people to read, with its sentences wrapped to fit `columns`. */
export function formatReport(report: Report, { columns = 80 }: { readonly columns?: number } = {}): StyledLine[] {
  const description = describeReport(report, { withAdvice: true });
  const { summary, headline } = formatOpening(report, description, columns);
  return [
    ...(summary.length === 0 ? [] : [...summary, []]),
    ...headline,
    ...description.sections.flatMap((each) => formatSection(each, columns)),
  ];
}

/** What stands above a report's sections. */
export function formatOpening(
  report: Report,
  { headline, remark }: Description,
  columns: number,
): Record<"summary" | "headline", StyledLine[]> {
  const { failure } = report;
  return {
    summary: failure?.verdict === "compile-error" ? [] : formatSummary(report, { columns }),
    headline: wrap(headline, columns).map((line) => [
      toned(failure ? "bad" : "good", line),
      remark ? ` ${remark}` : "",
    ]),
  };
}

export function formatSection({ title, lines, sentences = [] }: Section, columns: number): StyledLine[] {
  return section(title, lines ?? sentences.flatMap((sentence) => wrap(sentence, columns).map((line) => [line])));
}
