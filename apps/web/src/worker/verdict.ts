import { attempt, isInputError } from "@games/core-text";
import { compareAlone, formatExcerpt, possibleMistakes, withoutIdeLines } from "@games/core-text/check";
import type { StyledLine } from "@games/core-text/explain";
import type { Analysis, FittingReading } from "./engine";

/** How a program's output compares with the answer. */
export interface OutputVerdict {
  /** There is none if the output is neither right nor wrong. */
  readonly tone?: "good" | "bad";
  readonly title: string;
  readonly notes?: readonly string[];
  /** Other rules under which the output would be right. */
  readonly readings?: readonly FittingReading[];
  /** Known mistakes that would print this output. With no program to run again, none can be confirmed. */
  readonly mistakes?: readonly string[];
  readonly excerpts?: readonly { readonly title: string; readonly lines: readonly StyledLine[] }[];
}

/** Two whole excerpts would not fit on a screen together. */
const LINES_AROUND = 3;

export function checkOutput(analysis: Analysis<unknown>, input: string, answer: string, output: string): OutputVerdict {
  const unfinished = analysis.whyUnfinished?.();
  if (unfinished !== undefined) return { title: unfinished };
  // Only an input whose every case has an answer can be judged.
  const { kata } = analysis;
  const cases = attempt(() => kata.cases(input));
  if (isInputError(cases)) return { title: `Fix the input first: ${cases.message}.` };

  const difference = compareAlone(kata, { input, output });
  const rules = analysis.ruleChanges?.length ? " under the rules that you have chosen, which are not the default" : "";
  if (difference === undefined)
    return { tone: "good", title: rules ? `Right${rules}.` : "Right: that is the kata's answer." };
  const { kind, at, expectedAt = at, notes } = difference;
  if (kind === "unreadable") return { title: notes[0] ?? "" };
  if (kind === "incomplete") return { title: `Right so far${rules}.`, notes };

  const readings = analysis.readingsThatFit?.(withoutIdeLines(output)) ?? [];
  const byDefault = readings.find(({ changes }) => changes.length === 0);
  if (byDefault) return { title: "This fits the default rules, but you have chosen others.", readings: [byDefault] };
  return {
    tone: "bad",
    // The notes give the place as the game counts it. A line number in the title would only confuse.
    title: at ? "The outputs first differ at the ^ below" : `The totals differ${rules}`,
    notes,
    readings,
    mistakes: kind === "content" && readings.length === 0 ? possibleMistakes(kata, { input, output }) : [],
    excerpts: [
      { title: "Expected", lines: formatExcerpt(answer, { kind, at: expectedAt }, LINES_AROUND) },
      // With no position, the output's first lines may be only a log. The notes say which numbers were taken.
      ...(at ? [{ title: "Yours", lines: formatExcerpt(withoutIdeLines(output), difference, LINES_AROUND) }] : []),
    ],
  };
}
