export { InputError, isInputError } from "@games/core-text";
export { answer, edaPlatform, play, playParsed, progress, step } from "./notation/answer";
export type { Matrix } from "./notation/arguments";
export { formatPlays, formatResult } from "./notation/format";
export { parseLevels, parsePlays } from "./notation/parse";
export { type Move, type Result, START, type State } from "./rules/game";
export type { Level } from "./rules/level";
export type { Inputs, Play } from "./rules/play";

// For our own packages only.

/** @internal */
export { formatProgress } from "./notation/answer";
/** @internal */
export { parseInputs } from "./notation/parse-inputs";
