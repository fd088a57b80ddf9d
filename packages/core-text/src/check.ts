export { cuts } from "./cuts";
export { compareText, formatExcerpt, outputLines } from "./difference";
export type { CompareOptions, Difference, Kata, Mistake } from "./kata";
