export { formatExplanation } from "./explanation";
export { replay } from "./replay";
export { explain, type Step, type Visit, visits } from "./steps";
