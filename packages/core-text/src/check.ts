export type { Handout, Problem, Starter } from "./check/handout";
export type { Checkpoint, CompareOptions, Departure, Difference, Kata, Sample, StepPlace, Topic } from "./check/kata";
export type { Mistake, WrongOutput } from "./check/mistake";
export type { Advice, Note, Sentence } from "./check/note";

// For our own packages only.

/** @internal */
export { cuts } from "./check/cuts";
/** @internal */
export { compareText, describeExcess, formatExcerpt, outputLines, trimSpaces } from "./check/difference";
/** @internal */
export { type CaseFiles, caseFiles, withExamples } from "./check/examples";
/** @internal */
export { type ListedMistake, onePerVariant } from "./check/mistake";
/** @internal */
export { possibleMistakes } from "./check/possible-mistakes";
