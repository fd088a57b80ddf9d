export { defineKata, type KataDefinition } from "./core/define-kata";
export { formatReport } from "./core/format-report";
export { formatSummary } from "./core/format-summary";
export type { CheckpointResult, Failure, Report } from "./core/report";
export { type CheckOptions, check } from "./node/check";
export { callFunction, type Program, type Source } from "./node/program";
export { type FoundSource, findSource } from "./node/sources/find-source";
export { LANGUAGES, type Language, type LanguageId, languageOf, type Tool } from "./source/languages";
