import { replaceCharacters } from "./characters";

// Controls, and the marks that break a line or reverse the text around them.
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const CONTROL_PICTURES = 0x2400;

/** Replaces each control character with one visible character, so that text cannot drive a terminal. */
export function printable(text: string): string {
  return replaceCharacters(text, UNPRINTABLE, pictureOf);
}

function pictureOf(control: string): string {
  return control < " " ? String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0)) : "␦";
}

/** A text of at most `length` UTF-16 units, followed by `…` if it was longer. An emoji is never cut in half. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}

const LONGEST_QUOTE = 40;

/** Quotes a user's text for a message: printable, and clipped if long. */
export function quote(text: string): string {
  if (text === "\t") return "a tab";
  if (/^\p{C}$/u.test(text))
    return `the character U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return `"${printable(clip(text, LONGEST_QUOTE))}"`;
}

/** Quotes the whole character that starts at `offset`, even one of two UTF-16 units. */
export function quoteAt(text: string, offset: number): string {
  const [character = ""] = text.slice(offset, offset + 2);
  return quote(character);
}

/** A count with its noun: `1 life`, `2 lives`. */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A change in points, with its sign: `+25`, `-500`. No change is an empty string. */
export function signed(points: number): string {
  if (points === 0) return "";
  return points > 0 ? `+${points}` : String(points);
}
