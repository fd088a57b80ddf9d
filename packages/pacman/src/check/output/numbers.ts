/** A number in a program's output, with the words around it in lower case. */
export interface PrintedNumber {
  readonly value: number;
  readonly text: string;
  /** Which of the output's lines with a number it is in, and where it starts there, both from 0. */
  readonly line: number;
  readonly column: number;
  /** Which number of the output it is, from 0. */
  readonly index: number;
  /** The words just before it and just after it, as far as the nearest punctuation. */
  readonly before: string;
  readonly after: string;
  /** The words that most likely name it. */
  readonly label: string;
  /** All the words since the previous number, if they end in `:` or `=`. */
  readonly heading: string;
}

/** `20,010`, `20.010`, `20 010` and `20'010` are one number, unless a program means two by them. */
type NumberStyle = "grouped" | "plain";

/** The numbers in a program's output, in order, as each style reads them. */
export interface ParsedOutput extends Readonly<Record<NumberStyle, readonly PrintedNumber[]>> {
  /** The lines that hold them, and which of those are known to be a log. */
  readonly lines: readonly string[];
  readonly logLines?: ReadonlySet<number>;
}

// A hyphen is a minus sign only where a value may start, so not in `Score-10` or `---10---`.
const SIGN = String.raw`(?<sign>(?<![^\s:=(])-)?`;
const GROUPED = String.raw`(?<whole>[1-9]\d{0,2}(?<mark>[,. '’_])\d{3}(?:\k<mark>\d{3}){0,4})(?!\d)(?<fraction>\.\d+|,00(?!\d))?`;
// `1.731` and `1,731` are never 1. `5010,0` and `10,0` are two numbers.
const PLAIN = String.raw`(?<plain>\d+\.\d+|(?<!\d,)\d{1,3},(?!0(?!\d))\d{1,3}(?!,?\d)|\d+(?:,00(?!\d))?)`;
const NUMBERS: Record<NumberStyle, RegExp> = {
  grouped: new RegExp(`${SIGN}(?:${GROUPED}|${PLAIN})`, "g"),
  plain: new RegExp(SIGN + PLAIN, "g"),
};
/** The working in `Total: 5000 + 10 = 5010`. */
const SUM = /\d+(?: ?[-+*/x] ?\d+){1,20} ?= ?(?=\d)/g;

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours and other terminal commands start with ESC
const TERMINAL_COMMAND = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*\x07?|[ -/]*[0-~])/g;
const CLAUSE_END = /[,;|!.()]|\band\b/;
/** Only this many characters are read at each end of an output. What lies between is a log. */
const END_LENGTH = 8000;

export function withoutColours(output: string): string {
  return output.replace(TERMINAL_COMMAND, "");
}

/** The lines that hold a number. A number on the line under `Score:` joins that line. */
function linesOf(output: string): string[] {
  const text = withoutColours(output).replace(/\s{2,}|\r/g, (gap) => (/[\r\n]/.test(gap) ? "\n" : gap.slice(0, 2)));
  // Half a line of a log would look like a line of another kind, so the cuts move to a line end if one is near.
  const head = text.slice(0, END_LENGTH).replace(/\n.{0,500}$/, "");
  const tail = text.slice(-END_LENGTH).replace(/^.{0,500}\n/, "");
  const ends = text.length > 2 * END_LENGTH ? `${head}\n${tail}` : text;
  const lines = ends
    .normalize("NFKC")
    .replace(/:\n(?=-?\d)/g, ": ")
    .replace(SUM, "")
    .split("\n");
  return withHeadings(lines).filter((line) => /\d/.test(line));
}

/** Writes each cell of a table's rows after its column's heading, as in `Score: 5010; Lives gained: 0`. */
function withHeadings(lines: readonly string[]): string[] {
  let headings: string[] = [];
  return lines.map((line) => {
    const cells = line.split(/\s*[|│]\s*|\s{2}|\t/).filter((cell) => cell.trim() !== "");
    if (!/\d/.test(line) && /\p{L}/u.test(line)) headings = cells;
    const isRow = cells.length > 1 && cells.length === headings.length && !line.includes(":");
    return isRow ? cells.map((cell, column) => `${headings[column]}: ${cell}`).join("; ") : line;
  });
}

/** `totalPoints`, `TOTAL_POINTS` and `"Total points":` all give `total points`. */
function wordsOf(text = ""): string {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").toLowerCase();
  return spaced.match(/\p{L}+/gu)?.join(" ") ?? "";
}

/**
 * Pairs each number of a line with its label. There are two ways to write a line:
 *
 *     Score: 5010, lives gained 0                  the label comes first
 *     You scored 5010 points and gained 0 lives    the label follows, helped by the verb before the number
 *
 * Labels follow if the line ends in words, except for a number after `:` or `=`.
 */
function labelNumbers(line: string, style: NumberStyle): Omit<PrintedNumber, "index" | "line">[] {
  const matches = [...line.matchAll(NUMBERS[style])];
  // The text before each number, and then the text after the last one.
  const gaps = [0, ...matches.map((match) => match.index + match[0].length)].map((start, index) =>
    line.slice(start, matches[index]?.index),
  );
  const clauses = gaps.map((gap) => gap.split(CLAUSE_END).map(wordsOf));
  const endsInWords = clauses.at(-1)?.[0] !== "";

  return matches.map((match, index) => {
    const clausesBefore = clauses[index] ?? [];
    const before = clausesBefore.findLast((clause) => clause !== "") ?? "";
    const after = clauses[index + 1]?.[0] ?? "";
    const heading = /[:=]["' \t]*$/.test(gaps[index] ?? "") ? wordsOf(gaps[index]) : "";
    // In `5010 points 0 lives`, the word before the 0 belongs to the previous number.
    const verb = index === 0 || clausesBefore.length > 1 ? clausesBefore.at(-1)?.split(" ").at(-1) : "";
    const label = endsInWords && after !== "" && heading === "" ? `${verb} ${after}`.trim() : before;
    const { sign = "", whole = "", fraction = "", plain = "" } = match.groups ?? {};
    const value = Number(sign + whole.replace(/\D/g, "") + (fraction + plain).replace(",", "."));
    return { value, text: match[0], column: match.index, before, after, label, heading };
  });
}

export function parseOutput(output: string): ParsedOutput {
  const lines = linesOf(output);
  const numbersIn = (style: NumberStyle): PrintedNumber[] =>
    lines
      .flatMap((text, line) => labelNumbers(text, style).map((number) => ({ ...number, line })))
      .map((number, index) => ({ ...number, index }));
  return { grouped: numbersIn("grouped"), plain: numbersIn("plain"), lines };
}

/** The same output, with only some of its numbers. */
export function keeping(printed: ParsedOutput, test: (number: PrintedNumber) => boolean): ParsedOutput {
  return { ...printed, grouped: printed.grouped.filter(test), plain: printed.plain.filter(test) };
}

/** Whether two numbers share a digit, as the `10 010` of one style and the `010` of the other do. */
export function overlap(a: PrintedNumber, b: PrintedNumber): boolean {
  return a.line === b.line && a.column < b.column + b.text.length && b.column < a.column + a.text.length;
}
