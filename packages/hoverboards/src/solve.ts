export { type Solution, type SolveOptions, solve } from "./solve/solve";
export { standings } from "./solve/standings";
