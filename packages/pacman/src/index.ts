export { InputError, isInputError } from "@games/core-text";
export { answer } from "./answer";
export { ENTITIES, type Entity, Food, InvincibleGhost, type Player, PowerPellet, VulnerableGhost } from "./entity";
export { formatResult, formatSequence } from "./format";
export { Game, play, type Result } from "./game";
export { type ParseOptions, parseSequence } from "./parse";
export { createRules, READINGS, type Reading, type RuleOptions, type Rules } from "./rules";
export type { Header, Sequence } from "./sequence";
