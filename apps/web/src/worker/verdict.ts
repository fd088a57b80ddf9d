import { attempt, isInputError } from "@games/core-text";
import { type Difference, formatExcerpt } from "@games/core-text/check";
import { plainText } from "@games/core-text/explain";
import type { Analysis } from "./engine";

/** How a program's output stands against the answer. */
export type Verdict =
  | { readonly kind: "right" }
  | { readonly kind: "unjudged"; readonly reason: string }
  | {
      readonly kind: "wrong";
      readonly title: string;
      readonly expected: readonly string[];
      readonly actual: readonly string[];
      readonly notes: readonly string[];
      /** Explanations that fit. With no program to run again, none can be confirmed. */
      readonly possibilities: readonly string[];
    };

const LINES_AROUND = 3;

export function judge(analysis: Analysis<unknown>, text: string, answer: string, output: string): Verdict {
  const { kata } = analysis;
  const difference = attempt(() => {
    // Only an input whose every case has an answer can be judged.
    kata.cases(text);
    return kata.compare(text, output);
  });
  if (difference === undefined) return { kind: "right" };
  if (isInputError(difference)) return { kind: "unjudged", reason: `Fix the input first: ${difference.message}.` };
  const { kind, at, notes } = difference;
  // The other notes on an unreadable output are about the command line's options.
  if (kind === "unreadable") return { kind: "unjudged", reason: notes[0] ?? "" };
  const mistakes = kind === "content" ? new Set(kata.diagnose(text, output).map(({ hint }) => hint)) : [];
  return {
    kind: "wrong",
    title: at ? `First difference: line ${at.line}, column ${at.column}` : "The totals differ",
    expected: excerpt(answer, difference),
    actual: excerpt(output, difference),
    notes,
    possibilities: [
      ...Array.from(mistakes, (hint) => `This fits a known mistake. ${hint}`),
      ...(analysis.readingsThatFit?.(output) ?? []).map((flag) => `This fits another reading of the rules: ${flag}`),
    ],
  };
}

/** Only the lines near the caret: two whole excerpts would not fit on a screen together. */
function excerpt(text: string, difference: Difference): string[] {
  const lines = formatExcerpt(text, difference).map(plainText);
  const caret = Math.max(
    0,
    lines.findIndex((line) => line.trim() === "^"),
  );
  return lines.slice(Math.max(0, caret - LINES_AROUND - 1), caret + LINES_AROUND + 1);
}
