export { kata } from "./check/kata";

// For our own packages only.

/** @internal */
export { statedCases } from "./check/stated-cases";
