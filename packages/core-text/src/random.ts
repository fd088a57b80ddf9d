export { type GenerateOptions, Random } from "./random/random";

// For our own packages only.

/** @internal */
export { MAX_SEED } from "./random/random";
