import { plural } from "@games/core-text";
import { type Departure, formatExcerpt } from "@games/core-text/check";
import { type StyledLine, toned } from "@games/core-text/explain";
import { formatSummary } from "./format-summary";
import { bothEnds, section, wrap } from "./layout";
import type { Failure, Report } from "./report";

/** What each verdict is called. */
export const VERDICTS: Readonly<Record<Failure["verdict"], string>> = {
  "wrong-answer": "Wrong answer",
  crash: "Crash",
  "time-out": "Time-out",
  "output-limit": "Too much output",
  "compile-error": "Compile error",
  flaky: "Flaky",
};

const WENT_SERIAL =
  "A case gave one result beside other runs and another alone, so the check went on with one run at a time. " +
  "A scratch file with a fixed name can cause that.";

/** A report for people to read, with its sentences wrapped to fit `columns`. */
export function formatReport(
  report: Pick<Report, "passed" | "cases" | "reading"> & Partial<Report>,
  { columns = 80 }: { readonly columns?: number } = {},
): StyledLine[] {
  const { title, cases, checkpoints = [], departures = [], slowest, wentSerial, failure } = report;
  const sentences = (all: readonly string[]): StyledLine[] =>
    all.flatMap((sentence) => wrap(sentence, columns)).map((line) => [line]);
  if (failure?.verdict === "compile-error") {
    const message = section("The compiler's message", bothEnds(failure.stderr));
    return [[toned("bad", "Compile error.")], ...message, ...section("What happened", sentences(failure.hints))];
  }

  const summary = formatSummary({ title, checkpoints }, { columns });
  const opening = summary.length === 0 ? [] : [...summary, []];
  const note = section("Note", sentences(wentSerial ? [WENT_SERIAL] : []));
  if (failure === undefined) {
    const time = slowest === undefined ? "" : ` The slowest took ${Math.ceil(slowest)} ms.`;
    const reading = section("Its reading of the rules differs from the default", sentences(departures.map(describe)));
    return [...opening, [toned("good", `Passed ${plural(cases, "case")}.`), time], ...reading, ...note];
  }

  const { verdict, input, expected, actual, otherActual, stderr, difference, hints, mistakes } = failure;
  const checkpoint = checkpoints.find(({ id }) => id === failure.checkpoint);
  const where = checkpoint ? `on the checkpoint "${checkpoint.title}"` : `after ${plural(cases, "case")}`;
  const output = (text: string): StyledLine[] =>
    difference?.at === undefined && text.trim() !== "" ? bothEnds(text) : formatExcerpt(text, difference);
  const named = hints.length - mistakes.length;
  const mistakeTitle = mistakes.length === 1 ? "This fits a known mistake" : "Each of these known mistakes fits";
  return [
    ...opening,
    ...wrap(`${VERDICTS[verdict]} ${where}.`, columns).map((line) => [toned("bad", line)]),
    ...section(verdict === "flaky" ? "Input" : "The smallest failing input found", bothEnds(input)),
    ...section("It is judged by the reading that fits it best", sentences(departures.map(describe))),
    ...section("Expected", formatExcerpt(expected, difference)),
    ...section("Actual", output(actual)),
    ...section("Actual, in another run", otherActual === undefined ? [] : output(otherActual)),
    ...section("Standard error", bothEnds(stderr)),
    ...section("What happened", sentences(hints.slice(0, named))),
    ...section(mistakeTitle, sentences(hints.slice(named))),
    ...note,
  ];
}

function describe({ description, contradictsStatement }: Departure): string {
  return contradictsStatement ? `${description} This goes against the statement.` : description;
}
