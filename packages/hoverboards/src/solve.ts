export { type Solution, type SolveOptions, solve } from "./solve/solve";

// For our own packages only.

/** @internal */
export { standings } from "./solve/standings";
