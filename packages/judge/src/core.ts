export { formatReport } from "./core/format-report";
export { type CheckOptions, judge } from "./core/judge";
export type { CheckpointResult, Failure, Report } from "./core/report";
export type { Limits, Outcome, Runner } from "./core/runner";
