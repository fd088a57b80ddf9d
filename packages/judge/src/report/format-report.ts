import { type StyledLine, toned } from "@games/core-text/explain";
import type { Report } from "../core/report";
import { describeReport } from "./describe-report";
import { formatSummary } from "./format-summary";
import { section, wrap } from "./layout";

/** A report for people to read, with its sentences wrapped to fit `columns`. */
export function formatReport(report: Report, { columns = 80 }: { readonly columns?: number } = {}): StyledLine[] {
  const { title, checkpoints, failure } = report;
  const summary = failure?.verdict === "compile-error" ? [] : formatSummary({ title, checkpoints }, { columns });
  const { headline, remark, sections } = describeReport(report, { withAdvice: true });
  const wrapped = (sentence: string): StyledLine[] => wrap(sentence, columns).map((line) => [line]);
  return [
    ...(summary.length === 0 ? [] : [...summary, []]),
    ...wrap(headline, columns).map((line) => [toned(failure ? "bad" : "good", line), remark ? ` ${remark}` : ""]),
    ...sections.flatMap(({ title, lines, sentences = [] }) => section(title, lines ?? sentences.flatMap(wrapped))),
  ];
}
