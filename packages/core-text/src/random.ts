export { inRange } from "./input/arguments";
export { type GenerateOptions, MAX_SEED, Random } from "./random/random";
