export { InputError, isInputError } from "@games/core-text";
export { answer } from "./notation/answer";
export { createRules } from "./notation/arguments";
export { formatResult, formatSequence } from "./notation/format";
export { type ParseOptions, parseSequence } from "./notation/parse";
export { CheckedGame as Game, play } from "./notation/play";
export { type Header, Sequence } from "./notation/sequence";
export {
  ENTITIES,
  type Entity,
  Food,
  InvincibleGhost,
  type Player,
  PowerPellet,
  type ReadablePlayer,
  VulnerableGhost,
} from "./rules/entities";
export type { Result } from "./rules/game";
export { READINGS, type Reading, type RuleOptions, type Rules } from "./rules/readings";
