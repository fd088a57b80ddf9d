export { findReadings } from "./check/find-readings";
export { type KataOptions, kata } from "./check/kata";
