export { type GenerateOptions, inRange, MAX_SEED, Random } from "./random/random";
