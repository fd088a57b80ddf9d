export { formatExplanation } from "./explain/explanation";
export { replay } from "./explain/replay";
export { explain, type Fault, type Step } from "./explain/steps";

// For our own packages only.

/** @internal */
export { explainPlan, totalAfter } from "./explain/steps";
/** @internal */
export { type Visit, visits } from "./rules/visits";
