export { cuts } from "./check/cuts";
export { compareText, formatExcerpt, outputLines } from "./check/difference";
export type { CompareOptions, Difference, Kata, Mistake } from "./check/kata";
