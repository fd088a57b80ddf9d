export { type Alternative, alternatives, type DescribedAlternative } from "./explain/alternatives";
export { formatExplanation } from "./explain/explanation";
export { describeOptions, READING_TITLES, type Wording } from "./explain/readings";
export { replay } from "./explain/replay";
export { explain, type Step } from "./explain/steps";
