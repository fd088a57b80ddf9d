export { decode } from "./input/decode";
