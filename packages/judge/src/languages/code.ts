/**
 * A comment, a string or a character, in the languages that look like C. It has no group that repeats for each
 * character, which would overflow the stack on a long string; and what is never closed ends with its line or file.
 */
export const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|"""[\s\S]*?"""|@\$?"[^"]*"|".*?(?:(?<!\\)(?:\\\\)*"|$)|'(?:\\.[^'\n]{0,8}|[^'\\\n])'/gm;

/** A source with its comments, strings and characters blanked out, so that a search finds only code. */
export function codeOnly(text: string): string {
  return text.replace(NOT_CODE, " ");
}

/** The names and numbers in a text. A name of more than 200 characters comes in pieces. */
export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]{1,200}/gu) ?? [];
}
