export { type CheckOptions, check, type Report } from "./check";
export type { Failure } from "./failure";
export { callFunction, type Program } from "./program";
export { formatReport } from "./report";
