const TAB = 0x09;
const SPACE = 0x20;
const NO_BREAK_SPACE = 0xa0;
export const BYTE_ORDER_MARK = 0xfeff;

const SPACES = " \u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000";

/** The characters that only part words: spaces, the tab, and two that have no width. */
export const BLANKS: string = `${SPACES}\t\u200b\ufeff`;

/** Whether a character code is a space that fills a cell, such as the no-break space that web pages use. */
export function isSpace(code: number): boolean {
  return SPACES.includes(String.fromCharCode(code));
}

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

// Controls, and the marks that break a line or reverse the text around them.
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const CONTROL_PICTURES = 0x2400;

/** Replaces each control character with one visible character, so that text cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (control) =>
    control < " " ? String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0)) : "␦",
  );
}

const LONGEST_QUOTE = 40;

/** Quotes a user's text for a message: printable, and clipped if long. */
export function quote(text: string): string {
  if (text === "\t") return "a tab";
  if (/^\p{C}$/u.test(text))
    return `the character U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}

/** Quotes the whole character that starts at `offset`, even one of two UTF-16 units. */
export function quoteAt(text: string, offset: number): string {
  const [character = ""] = text.slice(offset, offset + 2);
  return quote(character);
}

/** A count with its noun: `1 life`, `2 lives`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
