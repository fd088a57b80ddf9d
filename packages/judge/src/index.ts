export type { Checkpoint, Kata } from "@games/core-text/check";
export { defineKata, type KataDefinition } from "./core/define-kata";
export type { CheckpointResult, Failure, Report, Rival } from "./core/report";
export type { CommandParts, LanguageRow, Packages, Tool } from "./languages/row";
export { LANGUAGES, type Language, type LanguageId, languageOf } from "./languages/table";
export { type CheckOptions, check } from "./node/check";
export type { Command, Source } from "./node/program";
export { formatReport } from "./report/format-report";
export { formatSummary } from "./report/format-summary";

// For our own packages only.

/** @internal */
export { CHECKPOINT_POINTS } from "./core/results";
/** @internal */
export { isMachineFault } from "./node/machine-fault";
/** @internal */
export { assertValid } from "./node/program";
/** @internal */
export { sourceFiles } from "./node/sources/project";
/** @internal */
export { formatScreen, heightOf } from "./report/format-screen";
/** @internal */
export { isInside } from "./system/list";
/** @internal */
export { remove } from "./system/remove";
/** @internal */
export { whyNoSandbox } from "./system/sandbox";
