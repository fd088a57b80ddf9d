export { InputError, isInputError } from "@games/core-text";
export { answer } from "./notation/answer";
export { formatResult, formatSequence } from "./notation/format";
export { type ParseOptions, parseSequence } from "./notation/parse";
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
export { Game, play, type Result } from "./rules/game";
export { createRules, READINGS, type Reading, type RuleOptions, type Rules } from "./rules/readings";
export { type Header, Sequence } from "./rules/sequence";
