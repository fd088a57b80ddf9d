export { type Solution, type SolveOptions, solve } from "./solve/solve";
