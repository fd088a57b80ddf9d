import { plural, printable } from "@games/core-text";
import { outputLines } from "@games/core-text/check";
import { type StyledLine, toned } from "@games/core-text/explain";

const SHOWN_LINES = 30;
const SHOWN_COLUMNS = 400;

/** A title over indented lines. */
export function section(title: string, lines: readonly StyledLine[]): StyledLine[] {
  return [[], [toned("strong", title)], ...lines.map((line) => ["  ", ...line])];
}

/** A text with its middle cut out if it is long: a stack trace has its cause at one end or the other. */
export function bothEnds(text: string): StyledLine[] {
  const lines = outputLines(text.trimEnd());
  const show = (line: string): StyledLine => [
    printable(line.slice(0, SHOWN_COLUMNS).replaceAll("\t", "    ")),
    line.length > SHOWN_COLUMNS ? "…" : "",
  ];
  if (lines.length <= SHOWN_LINES + 1) return lines.map(show);
  const gap = [toned("dim", `(${plural(lines.length - SHOWN_LINES, "line")} more)`)];
  return [...lines.slice(0, SHOWN_LINES / 2).map(show), gap, ...lines.slice(-SHOWN_LINES / 2).map(show)];
}

/** Breaks a sentence between words, to fit `columns` under a section's title. Later lines are indented. */
export function wrap(sentence: string, columns: number): string[] {
  const width = Math.min(Math.max(20, columns - 2), 1000) - 3;
  const lines = printable(sentence).match(new RegExp(String.raw`\S.{0,${width}}(?= |$)|\S+`, "g")) ?? [];
  return lines.map((line, index) => (index === 0 ? line : `  ${line}`));
}
