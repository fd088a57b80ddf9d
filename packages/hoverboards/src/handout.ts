export { handout } from "./handout/handout";
export { problem } from "./handout/problem";
