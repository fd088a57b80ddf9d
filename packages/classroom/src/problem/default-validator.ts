// Kattis' default output validator, as the problem package format specifies it.
import { InputError, type Position, quote, suggest } from "@games/core-text";
import type { Difference } from "@games/core-text/check";

/** The validator's flags. With none, outputs are compared word by word, in any letter case and with any spacing. */
export interface Comparison {
  readonly caseSensitive?: boolean;
  readonly spaceSensitive?: boolean;
  readonly absoluteTolerance?: number;
  readonly relativeTolerance?: number;
}

/** What each flag sets. A flag that takes a number has a parameter. */
const FLAGS = new Map<string, (tolerance: number) => Comparison>([
  ["case_sensitive", () => ({ caseSensitive: true })],
  ["space_change_sensitive", () => ({ spaceSensitive: true })],
  ["float_absolute_tolerance", (absoluteTolerance) => ({ absoluteTolerance })],
  ["float_relative_tolerance", (relativeTolerance) => ({ relativeTolerance })],
  ["float_tolerance", (tolerance) => ({ absoluteTolerance: tolerance, relativeTolerance: tolerance })],
]);

/** @throws InputError for a flag that is unknown, or lacks its number. */
export function parseFlags(words: readonly string[]): Comparison {
  const comparison: Comparison = {};
  for (let index = 0; index < words.length; index++) {
    const flag = words[index] as string;
    const set = FLAGS.get(flag);
    if (set === undefined) {
      const hint = suggest(flag, [...FLAGS.keys()]);
      throw new InputError("bad-kata", `${quote(flag)} is not a flag of the default validator`, { hint });
    }
    const tolerance = set.length === 0 ? 0 : toNumber(words[++index] ?? "");
    if (tolerance === undefined || tolerance < 0) {
      throw new InputError("bad-kata", `${flag} needs a number after it`, { hint: `For example: ${flag} 1e-6` });
    }
    Object.assign(comparison, set(tolerance));
  }
  return comparison;
}

function toNumber(word: string): number | undefined {
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word) ? Number(word) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** Steps through the words of a text, or through its words and each of its blanks. It never splits the whole text. */
class Tokens {
  private readonly pattern: RegExp;
  private start = 0;

  constructor(
    private readonly text: string,
    from: number,
    withBlanks: boolean,
  ) {
    this.pattern = withBlanks ? /[^ \t-\r]+|[ \t-\r]/g : /[^ \t-\r]+/g;
    this.pattern.lastIndex = from;
  }

  next(): string | undefined {
    const match = this.pattern.exec(this.text);
    this.start = match?.index ?? this.text.length;
    return match?.[0];
  }

  /** Where the last token begins. */
  get position(): Position {
    let [line, lineStart] = [1, 0];
    for (let end = this.text.indexOf("\n"); end >= 0 && end < this.start; end = this.text.indexOf("\n", end + 1)) {
      [line, lineStart] = [line + 1, end + 1];
    }
    return { line, column: this.start - lineStart + 1 };
  }
}

/** How an output differs from the answer, if it does. A CRLF counts as LF, since that is how Windows prints a line end. */
export function compareOutput(answer: string, output: string, comparison: Comparison): Difference | undefined {
  const printed = output.replaceAll("\r\n", "\n");
  const [from, withBlanks] = [equalLines(answer, printed), comparison.spaceSensitive === true];
  const [right, given] = [new Tokens(answer, from, withBlanks), new Tokens(printed, from, withBlanks)];
  for (;;) {
    const [expected, actual] = [right.next(), given.next()];
    if (expected === undefined && actual === undefined) return undefined;
    if (expected !== undefined && actual !== undefined && matches(expected, actual, comparison)) continue;
    const at = given.position;
    return { kind: "content", at, expectedAt: right.position, notes: [describe(expected, actual, at.line)] };
  }
}

/** The length of the whole lines that two texts both start with. Skipping them is far quicker than reading their words. */
function equalLines(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one.charCodeAt(length) === other.charCodeAt(length)) length++;
  return one.slice(0, length).lastIndexOf("\n") + 1;
}

function matches(expected: string, actual: string, comparison: Comparison): boolean {
  if (expected === actual) return true;
  const { caseSensitive, absoluteTolerance, relativeTolerance } = comparison;
  const right = (absoluteTolerance ?? relativeTolerance) === undefined ? undefined : toNumber(expected);
  if (right === undefined) return !caseSensitive && lowerCase(expected) === lowerCase(actual);
  const error = Math.abs(right - (toNumber(actual) ?? Number.NaN));
  return error <= Math.max(absoluteTolerance ?? 0, (relativeTolerance ?? 0) * Math.abs(right));
}

/** Only A to Z have a case here. */
function lowerCase(word: string): string {
  return word.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

function describe(expected: string | undefined, actual: string | undefined, line: number): string {
  const name = (token: string): string => (token === " " ? "a space" : token === "\n" ? "a line end" : quote(token));
  if (actual === undefined) return `The output ends where the answer has ${name(expected as string)}.`;
  const instead = expected === undefined ? "after the end of the answer" : `where the answer has ${name(expected)}`;
  return `Line ${line} of the output has ${name(actual)} ${instead}.`;
}
