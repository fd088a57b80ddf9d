export { badArgument, describeValue, inRange, isRecord, optionsOf, type TextInput, textOf } from "./input/arguments";
export { errorFormatter } from "./input/error-format";
export { attempt, InputError, type InputErrorDetails, isInputError, type Position } from "./input/input-error";
export { readLines } from "./input/read";
export { BLANKS, characterCodes, isBlank, isSpace, QUOTES, replaceCharacters } from "./text/characters";
export { Grid } from "./text/grid";
export { editableLines, Lines } from "./text/lines";
export { nearest, suggest } from "./text/spelling";
export { clip, plural, printable, quote, quoteAt, signed } from "./text/wording";
