export type { Checkpoint, Kata } from "@games/core-text/check";
export { defineKata, type KataDefinition } from "./core/define-kata";
export { judge } from "./core/judge";
export type { JudgeOptions } from "./core/options";
export type { CheckpointResult, Failure, Report, Rival } from "./core/report";
export type { Limits, Outcome, RunMode, Runner, TrialRun } from "./core/runner";
export { formatReport } from "./report/format-report";
export { formatSummary } from "./report/format-summary";

// For our own packages only.

/** @internal */
export { type Description, describeReport, type Section, VERDICTS } from "./report/describe-report";
