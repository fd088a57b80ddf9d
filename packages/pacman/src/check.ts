export { findReadings } from "./check/find-readings";
export { type KataOptions, kata } from "./check/kata";

// For our own packages only.

/** @internal */
export { readingsThatFit } from "./check/find-readings";
/** @internal */
export { statedCases } from "./check/stated-cases";
