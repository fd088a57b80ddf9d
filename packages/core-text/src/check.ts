export { cuts } from "./check/cuts";
export { compareText, formatExcerpt, outputLines } from "./check/difference";
export { type CaseFiles, caseFiles, withExamples } from "./check/examples";
export type { Handout, Problem, Starter } from "./check/handout";
export type {
  Checkpoint,
  CompareOptions,
  Departure,
  Difference,
  Experiment,
  Kata,
  Mistake,
  Rule,
  Sample,
  StepPlace,
  Topic,
} from "./check/kata";
export type { Advice, Note, Sentence } from "./check/note";
