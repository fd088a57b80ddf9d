import { InputError } from "@games/core-text";
import { outputLines } from "@games/core-text/check";

/** The two numbers that a program reported, and how they were found. */
export interface Totals {
  readonly points: number;
  readonly livesGained: number;
  readonly how: string;
}

const NUMBER = String.raw`-?\d{1,3}(?:,\d{3})+(?!\d)|-?\d+`;
const TOKEN = new RegExp(`${NUMBER}|\\p{L}+|[,;|!]|\\.\\s`, "gu");
const POINTS = /points|score|\bpts\b/;
const LIVES_GAINED = /(lives|life).*(gain|earn|won|award)|(gain|earn|won|award|extra|bonus|new).*(lives|life)/;
const TAIL = 100_000;

const toNumber = (digits: string): number => Number(digits.replaceAll(",", ""));

/** Checks a user's pattern: it needs groups named `points` and `lives`, or two groups in that order. */
export function compilePattern(source: string): RegExp {
  const hint = String.raw`Give two groups, the points and then the lives gained: --pattern 'P=(\d+) L=(\d+)'`;
  let groups: number;
  try {
    groups = (new RegExp(`${new RegExp(source).source}|`).exec("")?.length ?? 1) - 1;
  } catch {
    throw new InputError("bad-option", "the pattern is not a regular expression", { hint });
  }
  if (groups < 2) throw new InputError("bad-option", "the pattern needs two groups", { hint });
  return new RegExp(source, "gms");
}

/** Finds the totals in a program's output. The kata fixes no format, so this goes by labels. */
export function readTotals(output: string, pattern?: RegExp): Totals | undefined {
  // The totals come last, however much a program logs on its way.
  const text = output.slice(-TAIL);
  if (pattern !== undefined) return byPattern(text, pattern);
  const labelled = outputLines(text.replace(/:\s*\n\s*(?=-?\d)/g, ": ")).flatMap(labelNumbers);
  const points = labelled.findLast(({ label }) => POINTS.test(label));
  const gained = labelled.findLast(({ label }) => LIVES_GAINED.test(label));
  if (points !== undefined && gained !== undefined && points !== gained) {
    return { points: points.value, livesGained: gained.value, how: "the last numbers with those labels" };
  }
  const integers =
    labelled.length === 2 ? labelled.map(({ value }) => value) : (text.match(/-?\d+/g) ?? []).map(Number);
  const [first, second] = points !== undefined && points === labelled[1] ? integers.toReversed() : integers;
  if (first === undefined || second === undefined || integers.length > 2) return undefined;
  return { points: first, livesGained: second, how: "the only two integers" };
}

function byPattern(text: string, pattern: RegExp): Totals | undefined {
  const match = [...text.matchAll(pattern)].at(-1);
  const points = toNumber(match?.groups?.points ?? match?.[1] ?? "?");
  const livesGained = toNumber(match?.groups?.lives ?? match?.[2] ?? "?");
  return Number.isNaN(points + livesGained) ? undefined : { points, livesGained, how: "the pattern's last match" };
}

/**
 * Pairs each number in a line with its label. If the line ends in a number, labels come first (`Score: 10 Lives: 1`).
 * Otherwise they follow, and the verb just before may be part of them (`scored 10 points and gained 1 life`).
 */
function labelNumbers(line: string): { label: string; value: number }[] {
  const phrases = [""];
  const values: number[] = [];
  for (const [token] of line.toLowerCase().matchAll(TOKEN)) {
    if (/\d/.test(token)) phrases[values.push(toNumber(token))] = "";
    else phrases[values.length] += ` ${token}`;
  }
  const clauses = phrases.map((phrase) => phrase.split(/[,;|!.]| and\b/).filter((clause) => clause.trim() !== ""));
  const labelsFollow = clauses.at(-1)?.length !== 0 && !/[:=]\s*-?\d/.test(line);
  return values.map((value, index) => {
    const before = clauses[index]?.at(-1) ?? "";
    if (!labelsFollow) return { label: before, value };
    const lead = index === 0 || (clauses[index]?.length ?? 0) > 1 ? before.trim().split(" ").at(-1) : "";
    return { label: `${lead} ${clauses[index + 1]?.[0] ?? ""}`, value };
  });
}
