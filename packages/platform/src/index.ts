export { InputError, isInputError } from "@games/core-text";
export { answer, edaPlatform, formatProgress, play, playParsed, progress, step } from "./notation/answer";
export type { Matrix } from "./notation/arguments";
export { formatPlays, formatResult } from "./notation/format";
export { parseLevels, parsePlays } from "./notation/parse";
export { parseInputs } from "./notation/parse-inputs";
export { type Move, type Result, START, type State } from "./rules/game";
export type { Level } from "./rules/level";
export type { Inputs, Play } from "./rules/play";
