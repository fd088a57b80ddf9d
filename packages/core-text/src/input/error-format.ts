import { Lines } from "../text/lines";
import { printable } from "../text/wording";
import type { InputError } from "./input-error";

const WIDTH = 64;

/**
 * Makes a function that writes errors in one text as a compiler would: `NAME:LINE:COLUMN: message`, the line with a
 * caret, and the hint. Errors given in the order of their lines cost one pass over the text in all.
 */
export function errorFormatter(name: string, text: string): (error: InputError<string>) => string {
  let lines = new Lines(text);
  return ({ message, line, column = 1, hint }: InputError<string>): string => {
    const advice = hint === undefined ? "" : `${hint}\n`;
    if (line === undefined) return `${printable(name)}: ${message}\n${advice}`;
    if (line < lines.number) lines = new Lines(text);
    while (lines.number < line && lines.next());
    return `${printable(name)}:${line}:${column}: ${message}\n${excerpt(lines.content(), line, column - 1)}${advice}`;
  };
}

function excerpt(content: string, line: number, offset: number): string {
  if (content === "") return "";
  const from = offset < WIDTH ? 0 : offset - WIDTH / 2;
  const before = from > 0 ? "…" : "";
  const after = from + WIDTH < content.length ? "…" : "";
  const shown = `${before}${printable(content.slice(from, from + WIDTH))}${after}`;
  const margin = " ".repeat(String(line).length);
  return `  ${line} | ${shown}\n  ${margin} | ${" ".repeat(before.length + offset - from)}^\n`;
}
