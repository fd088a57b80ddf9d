export type { Replay, Viewport } from "./explain/replay";
export { plainText, type Span, type StyledLine, type Tone, toned } from "./explain/styled";
export type { Step } from "./explain/table";

// For our own packages only.

/** @internal */
export { caption, checkFrameCount, createReplay, scrollTo } from "./explain/replay";
/** @internal */
export { type Column, formatTable, STEP_COLUMNS } from "./explain/table";
