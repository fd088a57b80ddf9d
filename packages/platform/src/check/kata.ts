import {
  type CompareOptions,
  compareText,
  type Difference,
  type Kata,
  type Mistake,
  outputLines,
} from "@games/core-text/check";
import { explain, type Step } from "../explain/steps";
import { generate } from "../generate/generate";
import { answer, play } from "../notation/answer";
import { formatJson } from "../notation/format";
import { parsePlays } from "../notation/parse";
import type { Play } from "../rules/play";
import { diagnose, readResult } from "./mistakes";
import { shrink } from "./shrink";

const STATEMENT_LEVEL = { sky: " ° %  ° ° ", ground: "_!__ __ __" };

/** The play that a difference is about, with its line of the output. With no difference, it is the first. */
function blamed(input: string, output: string, difference: Difference | undefined): { given: Play; line: string } {
  const index = (difference?.at?.line ?? 1) - 1;
  const plays = [...parsePlays(input)];
  return { given: (plays[index] ?? plays.at(-1)) as Play, line: outputLines(output)[index] ?? "" };
}

/** The first play whose line of output is wrong. */
function firstWrong(input: string, output = ""): { given: Play; line: string } {
  return blamed(input, output, compareText(answer(input), output, { ignoreTrailingSpace: true }));
}

function compare(input: string, output: string, options?: CompareOptions): Difference | undefined {
  const difference = compareText(answer(input), output, options);
  if (difference?.kind !== "content") return difference;
  const { given, line } = blamed(input, output, difference);
  return { ...difference, notes: [...difference.notes, ...traceNotes(given, line)] };
}

function traceNotes(given: Play, line: string): string[] {
  const actual = readResult(line);
  if (actual === undefined) {
    return ['The answer is one line: "Level completed! Your score: N!" or "Game over! Your score: N!".'];
  }
  const steps = [...explain(given)];
  const tell = (step: Step): string => `input ${steps.indexOf(step) + 1} (${step.where}: ${step.what})`;
  const ending = `The game ends at ${tell(steps.at(-1) as Step)}.`;
  if (actual.status !== play(given).status) {
    return [
      ending,
      "Rule: landing on a pit or an enemy is game over; else landing on or past the last tile completes.",
    ];
  }
  const gains = steps.filter((step) => step.points > 0);
  const sources = gains.slice(0, 5).map((step) => `${step.points} points come from ${tell(step)}.`);
  const rule = "Rule: U collects above the player, J above the next tile; ° is 25 points and % is 50, once each.";
  return [...(gains.length > 0 ? sources : ["No move collects a coin."]), ending, rule];
}

/** Platform, as the judge sees it. A case is one line of JSON: `{"level": …, "inputs": …}`. */
export function kata(): Kata {
  return {
    examples: ["JFUJFUJUFF", "JFFJUJJUFF", "FFFFJJUJJJ"].map((inputs) =>
      formatJson({ level: STATEMENT_LEVEL, inputs }),
    ),
    readings: [""],
    generate: (seed: number): string => generate({ seed }),
    cases: (text: string): string[] => {
      const plays = [...parsePlays(text)];
      for (const each of plays) play(each);
      return plays.map((each) => formatJson(each));
    },
    answer,
    compare,
    diagnose: (input: string, output: string | undefined): Mistake[] => {
      const { given, line } = firstWrong(input, output);
      return diagnose(given, output === undefined ? undefined : line);
    },
    *shrink(input: string): Iterable<string> {
      for (const smaller of shrink(firstWrong(input).given)) yield formatJson(smaller);
    },
  };
}
