import { type StyledLine, toned } from "../explain/styled";
import type { Position } from "../input/input-error";
import { plural, printable } from "../text/wording";
import type { Advice } from "./note";

/** How to compare an output with the right one. */
export interface CompareOptions<Answer = unknown> {
  /** The name of the {@link Reading} to judge by. Default: the first. */
  readonly reading?: string | undefined;
  /** Accept a difference in trailing spaces alone. */
  readonly ignoreTrailingSpace?: boolean | undefined;
  /** Look only at this part of the answer: a checkpoint's {@link Checkpoint.part}. Default: all of it. */
  readonly part?: string | undefined;
  /** Compare with this answer, from {@link Diagnostics.predict}, in place of the right one. */
  readonly expected?: Answer | undefined;
}

/** How an output differs from the right one. */
export interface Difference {
  /**
   * `unreadable` means that no answer could be found in the output. `incomplete` means that a part of the answer is
   * missing and the rest is right. The judge goes on after that, and reports it only if no case has a worse difference.
   */
  readonly kind: "content" | "trailing-space" | "unreadable" | "incomplete";
  /** Where the outputs first differ, if they are compared as text. */
  readonly at?: Position | undefined;
  /** That place in the right answer, if it is another one there, as it can be where spacing is free. */
  readonly expectedAt?: Position | undefined;
  /** A few words for the list of checkpoints, such as "drawn right, 2 points short". */
  readonly summary?: string | undefined;
  /** Sentences that say what differs. They state facts and do not guess at the cause, which the judge finds. */
  readonly notes: readonly string[];
  readonly advice?: Advice | undefined;
}

/** An output's lines. Any kind of line end will do, and the last one is optional. */
export function outputLines(output: string): string[] {
  const lines = output.split(/\r\n?|\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

export function trimSpaces(line: string): string {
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

/** Compares two outputs exactly, apart from line ends and a final newline. */
export function compareText(expected: string, actual: string, options: CompareOptions = {}): Difference | undefined {
  const [right, given] = [outputLines(expected), outputLines(actual)];
  const at = firstDifference(right.map(trimSpaces), given.map(trimSpaces));
  if (at !== undefined) {
    const count = `The output has ${plural(given.length, "line")}; the answer has ${right.length}.`;
    return { kind: "content", at, notes: right.length === given.length ? [] : [count] };
  }
  const spaces = options.ignoreTrailingSpace ? undefined : firstDifference(right, given);
  if (spaces === undefined) return undefined;
  return {
    kind: "trailing-space",
    at: spaces,
    summary: "only trailing spaces differ",
    notes: ["The outputs differ in trailing spaces alone."],
    advice: { kind: "advice", text: "To accept that", option: "ignore-trailing-space" },
  };
}

/** A few words on a wrong number, such as "2 points short". */
export function describeExcess(excess: number, one = "point", many?: string): string {
  return `${plural(Math.abs(excess), one, many)} ${excess > 0 ? "too many" : "short"}`;
}

const LINES_ABOVE = 19;
const LINES_BELOW = 4;
const SHOWN_COLUMNS = 72;

const LEGEND = " (· is a space, and ⏎ is the end of the line)";

/**
 * Shows the part of a text around a difference, with a caret under it. Spaces and line ends are made visible where they
 * are the difference. With no difference, it shows the text's start.
 *
 * @param around - How many lines to show above and below the difference. Default: many, most of them above.
 */
export function formatExcerpt(
  text: string,
  difference?: Pick<Difference, "kind" | "at">,
  around?: number,
): StyledLine[] {
  const lines = outputLines(text);
  const at = difference?.at;
  const [above, below] = [around ?? LINES_ABOVE, around ?? LINES_BELOW];
  const top = Math.max(0, (at?.line ?? 1) - 1 - above);
  const left = at === undefined || at.column < SHOWN_COLUMNS ? 0 : at.column - SHOWN_COLUMNS / 2;
  const bottom = Math.min(top + above + 1 + below, Math.max(lines.length, at?.line ?? 1));
  const shown: StyledLine[] = top > 0 ? [[toned("dim", `(${plural(top, "line")} above)`)]] : [];
  for (let index = top; index < bottom; index++) {
    const line = lines[index];
    if (line === undefined) {
      shown.push([toned("dim", index === 0 ? "(nothing)" : "(no more lines)")]);
      if (at !== undefined) shown.push([toned("bad", "^")]);
      break;
    }
    const hasCaret = index + 1 === at?.line;
    const isOnBlank = hasCaret && (line[at.column - 1] ?? " ") === " ";
    const padded = difference?.kind === "trailing-space" ? trimSpaces(line).padEnd(line.length, "·") : line;
    const visible = isOnBlank ? `${line.replaceAll(" ", "·")}⏎` : padded;
    const part = printable(visible.slice(left, left + SHOWN_COLUMNS));
    shown.push([left > 0 ? "…" : "", part, visible.length > left + SHOWN_COLUMNS ? "…" : ""]);
    if (!hasCaret) continue;
    const indent = " ".repeat(at.column - 1 - left + Math.sign(left));
    shown.push([indent, toned("bad", "^"), ...(isOnBlank ? [toned("dim", LEGEND)] : [])]);
  }
  if (bottom < lines.length) shown.push([toned("dim", `(${plural(lines.length - bottom, "line")} below)`)]);
  return shown;
}
