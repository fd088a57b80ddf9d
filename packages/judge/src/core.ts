export { defineKata, type KataDefinition } from "./core/define-kata";
export { type Description, describeReport, type PartialReport, type Section, VERDICTS } from "./core/describe-report";
export { formatReport } from "./core/format-report";
export { formatSummary } from "./core/format-summary";
export { judge } from "./core/judge";
export type { CheckOptions } from "./core/options";
export type { CheckpointResult, Failure, Report } from "./core/report";
export type { Limits, Outcome, Runner } from "./core/runner";
