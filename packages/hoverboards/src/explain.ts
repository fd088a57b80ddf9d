export { formatExplanation } from "./explain/explanation";
export { replay } from "./explain/replay";
export { explain, type Step, type Visit, visits } from "./explain/steps";
