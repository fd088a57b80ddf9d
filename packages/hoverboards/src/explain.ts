export { formatExplanation } from "./explain/explanation";
export { replay } from "./explain/replay";
export { explain, explainPlan, type Fault, type Step, totalAfter } from "./explain/steps";
export { type Visit, visits } from "./rules/visits";
