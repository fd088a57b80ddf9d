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
export type { Reading, RuleOptions, Rules } from "./rules/readings";

// For our own packages only.

/** @internal */
export { READINGS } from "./rules/readings";
