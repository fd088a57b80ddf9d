import { plural } from "@games/core-text";
import { compareText, type Departure, type Difference, formatExcerpt } from "@games/core-text/check";
import type { StyledLine } from "@games/core-text/explain";
import { bothEnds } from "./layout";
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

/** A report. Only what the first judge reported is required. */
export type PartialReport = Pick<Report, "passed" | "cases" | "reading"> & Partial<Report>;

/** A part of a report. It has either sentences, which may be wrapped, or lines, which may not. */
export interface Section {
  readonly title: string;
  readonly sentences?: readonly string[];
  readonly lines?: readonly StyledLine[];
}

/** What a report says under its summary of the checkpoints, for a terminal or a page to lay out. */
export interface Description {
  readonly headline: string;
  /** A sentence to follow the headline. */
  readonly remark?: string | undefined;
  readonly sections: readonly Section[];
}

const WENT_SERIAL =
  "A case gave one result beside other runs and another alone, so the check went on with one run at a time. " +
  "A scratch file with a fixed name can cause that.";

/** A report in words. */
export function describeReport(report: PartialReport): Description {
  const { sections, ...opening } = report.failure ? describeFailure(report, report.failure) : describePass(report);
  const all: Section[] = [
    { title: "How it was run", sentences: report.setup ?? [] },
    ...sections,
    { title: "Note", sentences: report.wentSerial ? [WENT_SERIAL] : [] },
  ];
  return { ...opening, sections: all.filter(({ sentences, lines }) => (sentences ?? lines)?.length) };
}

function describePass({ cases, slowest, departures = [] }: PartialReport): Description {
  return {
    headline: `Passed ${plural(cases, "case")}.`,
    remark: slowest === undefined ? undefined : `The slowest took ${Math.ceil(slowest)} ms.`,
    sections: [{ title: "Its reading of the rules differs from the default", sentences: departures.map(tell) }],
  };
}

function describeFailure({ cases, checkpoints = [], departures = [] }: PartialReport, failure: Failure): Description {
  const { verdict, input, expected, actual, otherActual, stderr, hints, mistakes } = failure;
  const named = hints.length - mistakes.length;
  const whatHappened = { title: "What happened", sentences: hints.slice(0, named) };
  if (verdict === "compile-error") {
    const message = { title: "The compiler's message", lines: bothEnds(stderr) };
    return { headline: `${VERDICTS[verdict]}.`, sections: [message, whatHappened] };
  }

  const checkpoint = checkpoints.find(({ id }) => id === failure.checkpoint);
  const where = checkpoint ? `on the checkpoint "${checkpoint.title}"` : `after ${plural(cases, "case")}`;
  const difference = markedDifference(failure);
  const output = (text: string): StyledLine[] =>
    difference?.at === undefined && text.trim() !== "" ? bothEnds(text) : formatExcerpt(text, difference);
  return {
    headline: `${VERDICTS[verdict]} ${where}.`,
    sections: [
      { title: verdict === "flaky" ? "Input" : "The smallest failing input found", lines: bothEnds(input) },
      { title: "It is judged by the reading that fits it best", sentences: departures.map(tell) },
      { title: "Expected", lines: formatExcerpt(expected, difference) },
      { title: "Actual", lines: output(actual) },
      { title: "Actual, in another run", lines: otherActual === undefined ? [] : output(otherActual) },
      { title: "Standard error", lines: bothEnds(stderr) },
      whatHappened,
      {
        title: mistakes.length === 1 ? "This fits a known mistake" : "Each of these known mistakes fits",
        sentences: hints.slice(named),
      },
    ],
  };
}

/** A kata that fixes no format gives no place. There is one all the same if only the outputs' numbers differ. */
function markedDifference({ expected, actual, difference }: Failure): Difference | undefined {
  if (difference?.kind !== "content" || difference.at !== undefined) return difference;
  const wording = (text: string): string => text.replace(/-?\d+/g, "0");
  return compareText(wording(expected), wording(actual)) ? difference : compareText(expected, actual);
}

function tell({ description, contradictsStatement }: Departure): string {
  return contradictsStatement ? `${description} This goes against the statement.` : description;
}
