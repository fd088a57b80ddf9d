export { kata } from "./check/kata";
