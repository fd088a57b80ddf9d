export { type Alternative, alternatives } from "./explain/alternatives";
export { formatExplanation } from "./explain/explanation";
export { describeOptions, type Wording } from "./explain/readings";
export { replay } from "./explain/replay";
export { explain, type Step } from "./explain/steps";

// For our own packages only.

/** @internal */
export { READING_TITLES } from "./explain/readings";
