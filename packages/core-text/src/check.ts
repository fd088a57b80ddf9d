export type { Checkpoint, Topic } from "./check/checkpoint";
export type { CompareOptions, Difference } from "./check/difference";
export type { Handout, Problem, Starter } from "./check/handout";
export type { Departure, InputWays, Kata, OutputFormat, Reading, Sample } from "./check/kata";
export type { Diagnostics, Mistake, Prediction, StepPlace, WrongOutput } from "./check/mistake";
export type { Advice, Note, Sentence } from "./check/note";

// For our own packages only.

/** @internal */
export { cuts } from "./check/cuts";
/** @internal */
export { compareText, describeExcess, formatExcerpt, outputLines, trimSpaces } from "./check/difference";
/** @internal */
export { type CaseFiles, caseFiles, formatExample, withExamples } from "./check/examples";
/** @internal */
export { type ListedMistake, onePerVariant } from "./check/mistake";
/** @internal */
export { compareAlone, possibleMistakes, withoutIdeLines } from "./check/pasted";
