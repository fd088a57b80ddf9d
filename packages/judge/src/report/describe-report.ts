import { plural } from "@games/core-text";
import { compareText, type Difference, formatExcerpt, type Note } from "@games/core-text/check";
import type { StyledLine } from "@games/core-text/explain";
import { sentenceOf } from "../core/notes";
import type { Failure, Report } from "../core/report";
import { bothEnds } from "./layout";

/** What each verdict is called. */
export const VERDICTS: Readonly<Record<Failure["verdict"], string>> = {
  "wrong-answer": "Wrong answer",
  crash: "Crash",
  "time-out": "Time-out",
  "output-limit": "Too much output",
  "compile-error": "Compile error",
  flaky: "Flaky",
};

/** A part of a report. It has either sentences, which may be wrapped, or lines, which may not. */
export interface Section {
  readonly title: string;
  /** What it holds, for a screen that has no room for every section. A compiler's message takes the input's place. */
  readonly role?: "input" | "output" | "error" | "explanation" | "mistake";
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

const ONLY_DEFAULT =
  "The original statement allows that. But a handout's check, the page and games grade go by the default, and would fail this program.";

/** A report in words. Advice on the command line's options is left out, unless `withAdvice` is set. */
export function describeReport(report: Report, { withAdvice = false } = {}): Description {
  const { failure, setup = [], wentSerial } = report;
  const { sections, ...opening } = failure ? describeFailure(report, failure, withAdvice) : describePass(report);
  const all: Section[] = [
    { title: "How it was run", sentences: setup },
    ...sections,
    { title: "Note", sentences: wentSerial ? [WENT_SERIAL] : [] },
  ];
  return { ...opening, sections: all.filter(({ sentences, lines }) => (sentences ?? lines)?.length) };
}

function describePass({ cases, slowest, departures, isByOtherReading, outputNote }: Report): Description {
  const reading = isByOtherReading ? [...departures.map(({ description }) => description), ONLY_DEFAULT] : [];
  return {
    headline: `Passed ${plural(cases, "case")}.`,
    remark: `The slowest took ${Math.ceil(slowest)} ms.`,
    sections: [
      { title: "How its answer to the first case was read", sentences: outputNote ? [outputNote] : [] },
      { title: "Its reading of the rules differs from the default", sentences: reading },
    ],
  };
}

function describeFailure({ cases, checkpoints }: Report, failure: Failure, withAdvice: boolean): Description {
  const { verdict, input, earlierCall, expected, actual, answer, extraOutput = "", otherActual, stderr } = failure;
  const sentences = (...kinds: Note["kind"][]): string[] =>
    failure.notes.filter(({ kind }) => kinds.includes(kind) && (withAdvice || kind !== "advice")).map(sentenceOf);
  const whatHappened: Section = {
    title: "What happened",
    role: "explanation",
    sentences: sentences("fact", "cause", "warning", "advice", "rule"),
  };
  if (verdict === "compile-error") {
    const message: Section = { title: "The compiler's message", role: "input", lines: bothEnds(stderr) };
    return { headline: `${VERDICTS[verdict]}.`, sections: [message, whatHappened] };
  }

  const checkpoint = checkpoints.find(({ id }) => id === failure.checkpoint);
  const where = checkpoint ? `on the checkpoint "${checkpoint.title}"` : `after ${plural(cases, "case")}`;
  const difference = markedDifference(failure);
  const output = (text: string): StyledLine[] =>
    difference?.at === undefined && text.trim() !== "" ? bothEnds(text) : formatExcerpt(text, difference);
  const mistakes = sentences("mistake");
  return {
    headline: `${VERDICTS[verdict]} ${where}.`,
    sections: [
      {
        title: "Input of the first call",
        role: "input",
        lines: earlierCall === input ? [] : bothEnds(earlierCall ?? ""),
      },
      { title: failure.isShrunk ? "The smallest failing input found" : "Input", role: "input", lines: bothEnds(input) },
      {
        title: "Expected",
        role: "output",
        lines: formatExcerpt(expected, difference && { ...difference, at: difference.expectedAt ?? difference.at }),
      },
      {
        title: answer === undefined || failure.isFunction ? "Actual" : "Actual, without what else it printed",
        role: "output",
        lines: output(answer ?? actual),
      },
      { title: "What else it printed", lines: bothEnds(extraOutput) },
      { title: "Actual, in another run", role: "output", lines: otherActual === undefined ? [] : output(otherActual) },
      {
        title: failure.isFunction ? "What the function printed or threw" : "Standard error",
        role: "error",
        lines: bothEnds(stderr),
      },
      whatHappened,
      { title: "Hint", role: "mistake", sentences: sentences("hint") },
      {
        title: mistakes.length === 1 ? "This fits a known mistake" : "These known mistakes fit",
        role: "mistake",
        sentences: mistakes,
      },
      {
        title: `${mistakes.length > 0 ? "Other known" : "Known"} mistakes that fit this program on other inputs`,
        sentences: sentences("other-mistake"),
      },
    ],
  };
}

/** Pac-Man accepts any format, so it reports no position. If the two outputs differ only in a number, point at that number. */
function markedDifference({ expected, actual, difference }: Failure): Difference | undefined {
  if (difference?.kind !== "content" || difference.at !== undefined) return difference;
  const wording = (text: string): string => text.replace(/-?\d+/g, "0");
  return compareText(wording(expected), wording(actual)) ? difference : compareText(expected, actual);
}
