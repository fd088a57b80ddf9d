import { type Label, labelsOf } from "./labels";

/** A number in a program's output. */
export interface PrintedNumber extends Label {
  readonly value: number;
  readonly text: string;
  /** Which of the output's lines it is in, and which of that line's numbers it is, both from 0. */
  readonly line: number;
  readonly nth: number;
}

// A hyphen is a minus sign only where a value may start, so not in `Score-10` or `---10---`.
const SIGN = String.raw`(?<sign>(?<![^\s:=(])-)?`;
// `20,010`, `20.010`, `20 010` and `20'010` are one number, but not inside a row such as `1 100 5100`.
const GROUPED = String.raw`(?<whole>[1-9]\d{0,2}(?<mark>[,. '’_\u00a0\u202f])(?<!\d\k<mark>\d{1,3}\k<mark>)\d{3}(?:\k<mark>\d{3}){0,4})(?!\k<mark>?\d)(?<fraction>\.\d+|,00(?!\d))?`;
// `1.731` and `1,731` are never 1. `5010,0` and `10,0` are two numbers.
const PLAIN = String.raw`(?<plain>\d+\.\d+|(?<!\d,)\d,(?!0(?!\d))\d{1,3}(?!,?\d)|\d+(?:,00(?!\d))?)`;
const NUMBER = new RegExp(`${SIGN}(?:${GROUPED}|${PLAIN})`, "g");
/** The working in `Total: 5000 + 10 = 5010`. */
const SUM = /\d+(?: ?[-+*/x] ?\d+){1,20} ?= ?(?=\d)/g;

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours and other terminal commands start with ESC
const TERMINAL_COMMAND = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*\x07?|[ -/]*[0-~])/g;
/** Only this many characters are read at each end of an output. What lies between is a log. */
const END_LENGTH = 4000;

export function withoutColours(output: string): string {
  return output.replace(TERMINAL_COMMAND, "");
}

/** An output's lines. A number on the line under `Score:` joins that line. */
function linesOf(output: string): string[] {
  const text = withoutColours(output).replace(/\s{2,}|\r/g, (gap) => (/[\r\n]/.test(gap) ? "\n" : gap.slice(0, 2)));
  // Half a line of a log would look like a line of another kind, so the cuts move to a line end if one is near.
  const head = text.slice(0, END_LENGTH).replace(/\n.{0,500}$/, "");
  const tail = text.slice(-END_LENGTH).replace(/^.{0,500}\n/, "");
  const ends = text.length > 2 * END_LENGTH ? `${head}\n${tail}` : text;
  return ends
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/:(?<=^[^:\n]*:)\n(?=-?\d)/gm, ": ")
    .replace(SUM, "")
    .split("\n");
}

/** Writes each cell of a table's rows after its column's heading, as in `Score: 5010; Lives gained: 0`. */
function withHeadings(lines: readonly string[]): string[] {
  let headings: string[] = [];
  return lines.map((line) => {
    const cells = line.split(/\s*[|│]\s*|\s{2}|\t/).filter((cell) => cell.trim() !== "");
    if (!/\d/.test(line) && /\p{L}/u.test(line) && cells.length > 1) headings = cells;
    const isRow = headings.length > 0 && cells.length >= headings.length && !line.includes(":");
    const headed = (cell: string, column: number): string => (headings[column] ? `${headings[column]}: ${cell}` : cell);
    return isRow ? cells.map(headed).join("; ") : line;
  });
}

/** The numbers in an output, in order. Each is a whole token, and words are not numbers. */
export function findNumbers(output: string): PrintedNumber[] {
  return withHeadings(linesOf(output)).flatMap((text, line) => {
    const matches = [...text.matchAll(NUMBER)];
    const starts = [0, ...matches.map((match) => match.index + match[0].length)];
    const labels = labelsOf(starts.map((start, nth) => text.slice(start, matches[nth]?.index)));
    return matches.map((match, nth): PrintedNumber => {
      const { sign = "", whole = "", fraction = "", plain = "" } = match.groups ?? {};
      const value = Number(sign + whole.replace(/\D/g, "") + (fraction + plain).replace(",", "."));
      return { ...(labels[nth] as Label), value, text: match[0], line, nth };
    });
  });
}
