export { caption, checkFrameCount, type Replay, scrollTo, type Viewport } from "./replay";
export { plainText, type Span, type StyledLine, type Tone, toned } from "./styled";
export { type Column, formatTable, STEP_COLUMNS, type Step } from "./table";
