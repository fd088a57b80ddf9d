export { type KataOptions, kata } from "./check/kata";
