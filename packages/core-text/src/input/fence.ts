import { BLANKS } from "../text/characters";

/** A Markdown code fence: a line of backticks or tildes, which may name a language. */
const FENCE = /* @__PURE__ */ new RegExp(
  `(?<=^|[\r\n])[${BLANKS}]*(?:\`\`\`+|~~~+)[${BLANKS}]*(?:[a-z][\\w+#.-]*[${BLANKS}]*)?(?=[\r\n]|$)`,
  "gi",
);

/** How far into the input a fence may open. This leaves room for a title, and spares a large input a search. */
const SEARCHED = 4096;

/**
 * Replaces the two lines of a Markdown code fence with spaces, so that everything else keeps its offset, line and
 * column. As in Markdown, the closing line may be missing.
 *
 * @param start - The offset of the text's first character that is not blank.
 */
export function blankFence(text: string, start: number): string {
  if (!/```|~~~/.test(text.slice(start, start + SEARCHED))) return text;
  const [opening, closing] = text.matchAll(FENCE);
  return blank(blank(text, opening), closing);
}

function blank(text: string, line: RegExpExecArray | undefined): string {
  if (line === undefined) return text;
  const { length } = line[0];
  return text.slice(0, line.index) + " ".repeat(length) + text.slice(line.index + length);
}
