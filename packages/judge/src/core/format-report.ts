import { plural, printable } from "@games/core-text";
import { formatExcerpt, outputLines } from "@games/core-text/check";
import { type StyledLine, toned } from "@games/core-text/explain";
import type { Failure, Report } from "./report";

const VERDICTS: Readonly<Record<Failure["verdict"], string>> = {
  "wrong-answer": "Wrong answer",
  crash: "Crash",
  "time-out": "Time-out",
  "output-limit": "Too much output",
  "compile-error": "Compile error",
  flaky: "Flaky",
};

const SHOWN_LINES = 30;
const SHOWN_COLUMNS = 400;

function section(title: string, lines: readonly StyledLine[]): StyledLine[] {
  return [[], [toned("strong", title)], ...lines.map((line) => ["  ", ...line])];
}

/** A text with its middle cut out if it is long: a stack trace has its cause at one end or the other. */
function bothEnds(text: string): StyledLine[] {
  const lines = outputLines(text.trimEnd()).map((line): StyledLine => {
    return [printable(line.slice(0, SHOWN_COLUMNS).replaceAll("\t", "    ")), line.length > SHOWN_COLUMNS ? "…" : ""];
  });
  const cut = lines.length - SHOWN_LINES;
  return cut > 0 ? lines.toSpliced(SHOWN_LINES / 2, cut, [toned("dim", `(${plural(cut, "line")} more)`)]) : lines;
}

/** Breaks a sentence between words, indenting the lines after the first. */
function wrap(sentence: string, columns: number): string[] {
  const lines = sentence.match(new RegExp(String.raw`\S.{0,${columns - 3}}(?= |$)|\S+`, "g")) ?? [];
  return lines.map((line, index) => (index === 0 ? line : `  ${line}`));
}

/** A report for people to read, with its sentences wrapped to fit `columns`. */
export function formatReport(
  { cases, reading, failure }: Report,
  { columns = 80 }: { readonly columns?: number } = {},
): StyledLine[] {
  if (failure === undefined) {
    const passed = [toned("good", `Passed ${plural(cases, "case")}.`)];
    return reading === "" ? [passed] : [passed, ...section("It follows this reading of the rules", [[reading]])];
  }
  const { verdict, input, expected, actual, stderr, difference, hints, mistakes } = failure;
  const sentences = (all: readonly string[]): StyledLine[] =>
    all.flatMap((sentence) => wrap(sentence, Math.max(20, columns - 2))).map((line) => [line]);
  const named = hints.length - mistakes.length;
  const mistakeTitle = mistakes.length === 1 ? "This fits a known mistake" : "Each of these known mistakes fits";
  return [
    [toned("bad", `${VERDICTS[verdict]} after ${plural(cases, "case")}.`)],
    ...section("The smallest failing input found", bothEnds(input)),
    ...(reading === "" ? [] : section("The reading of the rules that it is judged by", [[reading]])),
    ...section("Expected", formatExcerpt(expected, difference)),
    ...section(
      "Actual",
      difference?.at === undefined && actual.trim() !== "" ? bothEnds(actual) : formatExcerpt(actual, difference),
    ),
    ...(verdict === "wrong-answer" || stderr.trim() === "" ? [] : section("Standard error", bothEnds(stderr))),
    ...section("What happened", sentences(hints.slice(0, named))),
    ...(mistakes.length === 0 ? [] : section(mistakeTitle, sentences(hints.slice(named)))),
  ];
}
