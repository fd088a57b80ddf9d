export { handout } from "./handout/handout";
export { problem } from "./handout/problem";

// For our own packages only.

/** @internal */
export { statementFor } from "./handout/statement";
