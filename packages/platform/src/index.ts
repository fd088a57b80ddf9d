export { InputError, isInputError } from "@games/core-text";
export { answer, edaPlatform } from "./notation/answer";
export { formatPlays, formatResult } from "./notation/format";
export { parseLevels, parsePlays } from "./notation/parse";
export { parseInputs } from "./notation/parse-inputs";
export { type Inputs, type Move, type Play, play, type Result, START, type State, step } from "./rules/game";
export type { Level } from "./rules/level";
