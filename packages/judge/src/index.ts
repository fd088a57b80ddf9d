export { type CheckOptions, check, type Report } from "./core/judge";
export type { Failure } from "./core/failure";
export { callFunction, type Program } from "./node/program";
export { formatReport } from "./core/format-report";
