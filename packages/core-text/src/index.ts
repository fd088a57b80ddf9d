export { BLANKS, characterCodes, isBlank, isSpace, plural, printable, QUOTES, quote, quoteAt } from "./characters";
export { errorFormatter } from "./error-format";
export { Grid } from "./grid";
export { attempt, InputError, type InputErrorDetails, isInputError, type Position } from "./input-error";
export { editableLines, Lines } from "./lines";
export { readLines } from "./readable";
export { nearest, suggest } from "./spelling";
