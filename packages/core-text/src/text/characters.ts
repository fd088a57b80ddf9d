const TAB = 0x09;
const SPACE = 0x20;
const NO_BREAK_SPACE = 0xa0;
export const BYTE_ORDER_MARK = 0xfeff;

/** The spaces that fill a cell, such as the no-break space that web pages use. */
export const SPACES: string =
  " \u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000";

/** The characters that only separate words: spaces, the tab, and two that have no width. */
export const BLANKS: string = `${SPACES}\t\u200b\ufeff`;

/** Whether a character code is one of {@link BLANKS}. */
export function isBlank(code: number): boolean {
  return code < NO_BREAK_SPACE ? code === SPACE || code === TAB : BLANKS.includes(String.fromCharCode(code));
}

/** A text's character codes, at the same offsets. A parser's inner loop reads these faster than `charCodeAt`. */
export function characterCodes(text: string): Uint8Array | Uint16Array {
  const ascii = new Uint8Array(text.length);
  if (new TextEncoder().encodeInto(text, ascii).read === text.length) return ascii;
  const codes = new Uint16Array(text.length);
  for (let offset = 0; offset < text.length; offset++) codes[offset] = text.charCodeAt(offset);
  return codes;
}

/** Straight quotes, and the curly ones that word processors put in their place. */
export const QUOTES: string = "\"'“”‘’";

const PIECE = 65_536;

/**
 * `text.replace`, for a global pattern of single characters, on a text of any length. `replace` holds all its matches
 * at once, and V8 aborts on a hundred million of them, so here it gets one piece at a time.
 */
export function replaceCharacters(text: string, pattern: RegExp, replacement: (found: string) => string): string {
  if (text.search(pattern) < 0) return text;
  let replaced = "";
  for (let start = 0; start < text.length; start += PIECE) {
    replaced += text.slice(start, start + PIECE).replace(pattern, replacement);
  }
  return replaced;
}
