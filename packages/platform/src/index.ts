export { InputError, isInputError } from "@games/core-text";
export { answer, edaPlatform } from "./answer";
export { formatPlays, formatResult } from "./format";
export type { Level } from "./level";
export { parseLevels, parsePlays } from "./parse";
export { parseInputs } from "./parse-inputs";
export { type Inputs, type Move, type Play, play, type Result, START, type State, step } from "./rules";
