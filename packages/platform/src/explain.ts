export { formatExplanation } from "./explanation";
export { replay } from "./replay";
export { explain, type Step } from "./steps";
