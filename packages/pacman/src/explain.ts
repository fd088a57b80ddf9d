export { formatExplanation } from "./explanation";
export { type Alternative, alternatives } from "./readings";
export { replay } from "./replay";
export { explain, type Step } from "./steps";
