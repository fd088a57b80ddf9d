import { type StyledLine, toned } from "../explain/styled";
import type { Position } from "../input/input-error";
import { plural, printable } from "../text/wording";
import type { CompareOptions, Difference } from "./kata";

/** An output's lines, whatever their ends, and with or without a final one. */
export function outputLines(output: string): string[] {
  const lines = output.split(/\r\n?|\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

function trimSpaces(line: string): string {
  let end = line.length;
  while (line[end - 1] === " ") end--;
  return line.slice(0, end);
}

function firstDifference(expected: readonly string[], actual: readonly string[]): Position | undefined {
  for (let index = 0; index < Math.max(expected.length, actual.length); index++) {
    const [right, given] = [expected[index], actual[index]];
    if (right === given) continue;
    let column = 0;
    while (right?.[column] !== undefined && right[column] === given?.[column]) column++;
    return { line: index + 1, column: column + 1 };
  }
  return undefined;
}

/** Compares two outputs exactly, but for line ends and a final newline. */
export function compareText(expected: string, actual: string, options: CompareOptions = {}): Difference | undefined {
  const [right, given] = [outputLines(expected), outputLines(actual)];
  const at = firstDifference(right.map(trimSpaces), given.map(trimSpaces));
  if (at !== undefined) {
    const count = `The output has ${plural(given.length, "line")}; the answer has ${right.length}.`;
    return { kind: "content", at, notes: right.length === given.length ? [] : [count] };
  }
  const spaces = options.ignoreTrailingSpace ? undefined : firstDifference(right, given);
  return spaces && { kind: "trailing-space", at: spaces, notes: ["The outputs differ in trailing spaces alone."] };
}

const SHOWN_LINES = 24;
const SHOWN_COLUMNS = 72;

/**
 * Shows the part of a text around a difference, with a caret under it. Trailing spaces show as `·` where they are the
 * difference. With no difference, it shows the text's start.
 */
export function formatExcerpt(text: string, difference?: Difference): StyledLine[] {
  const lines = outputLines(text);
  const at = difference?.at;
  const top = Math.max(0, (at?.line ?? 0) - SHOWN_LINES + 4);
  const left = at === undefined || at.column < SHOWN_COLUMNS ? 0 : at.column - SHOWN_COLUMNS / 2;
  const bottom = Math.min(top + SHOWN_LINES, Math.max(lines.length, at?.line ?? 1));
  const shown: StyledLine[] = top > 0 ? [[toned("dim", `(${plural(top, "line")} above)`)]] : [];
  for (let index = top; index < bottom; index++) {
    const line = lines[index];
    const dotted = difference?.kind === "trailing-space" && line ? trimSpaces(line).padEnd(line.length, "·") : line;
    if (dotted === undefined) shown.push([toned("dim", index === 0 ? "(nothing)" : "(no more lines)")]);
    else {
      const part = printable(dotted.slice(left, left + SHOWN_COLUMNS));
      shown.push([left > 0 ? "…" : "", part, dotted.length > left + SHOWN_COLUMNS ? "…" : ""]);
    }
    if (index + 1 === at?.line) shown.push([" ".repeat(at.column - 1 - left + Math.sign(left)), toned("bad", "^")]);
  }
  if (bottom < lines.length) shown.push([toned("dim", `(${plural(lines.length - bottom, "line")} below)`)]);
  return shown;
}
