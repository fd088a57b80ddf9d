export type { TextInput } from "./input/arguments";
export type { InputErrorCode } from "./input/error-codes";
export { errorFormatter } from "./input/error-format";
export { InputError, type InputErrorDetails, isInputError, type Position } from "./input/input-error";
export { readLines } from "./input/read";
export { Grid } from "./text/grid";
export { Lines } from "./text/lines";
export { suggest } from "./text/spelling";
export { quote } from "./text/wording";

// For our own packages only.

/** @internal */
export { badArgument, describeValue, inRange, isRecord, optionsOf, textOf } from "./input/arguments";
/** @internal */
export { attempt } from "./input/input-error";
/** @internal */
export { bisect } from "./text/bisect";
/** @internal */
export { BLANKS, characterCodes, isBlank, QUOTES, replaceCharacters, SPACES } from "./text/characters";
/** @internal */
export { type Edit, editableLines, lineEndOf, UNDO_HINT } from "./text/editing";
/** @internal */
export { nearest } from "./text/spelling";
/** @internal */
export { clip, plural, printable, quoteAt, signed } from "./text/wording";
