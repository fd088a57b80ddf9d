export { caption, checkFrameCount, createReplay, type Replay, scrollTo, type Viewport } from "./explain/replay";
export { plainText, type Span, type StyledLine, type Tone, toned } from "./explain/styled";
export { type Column, formatTable, STEP_COLUMNS, type Step } from "./explain/table";
