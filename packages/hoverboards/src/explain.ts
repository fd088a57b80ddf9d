export { formatExplanation } from "./explain/explanation";
export { replay } from "./explain/replay";
export { explain, type Fault, type Step } from "./explain/steps";
