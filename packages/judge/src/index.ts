export { formatReport } from "./core/format-report";
export type { CheckOptions } from "./core/judge";
export type { CheckpointResult, Failure, Report } from "./core/report";
export { check } from "./node/check";
export { callFunction, type Program } from "./node/program";
