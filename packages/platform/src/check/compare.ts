import { plural } from "@games/core-text";
import { type CompareOptions, compareText, type Difference, describeExcess, outputLines } from "@games/core-text/check";
import { explain, type Step } from "../explain/steps";
import { play } from "../notation/answer";
import { formatResult } from "../notation/format";
import { parsePlays } from "../notation/parse";
import type { Result } from "../rules/game";
import type { Play } from "../rules/play";

/** What a line of output says, however it is worded. */
interface Claim {
  readonly status: Result["status"] | undefined;
  readonly score: number | undefined;
}

// A score such as NaN is a fault in the sum, not in the wording.
const SENTENCE = /^(Level completed|Game over)! Your score: [-\w.]+! *$/;

/** For each part of the answer that a checkpoint can look at: whether an output's lines get it right. */
const PARTS = {
  wording: (lines: readonly string[]): boolean => lines.length > 0 && lines.every((line) => SENTENCE.test(line)),
  ending: (lines: readonly string[], { status }: Claim): boolean =>
    lines.length === 1 && claimOf(lines[0]).status === status,
  "worded ending": (lines: readonly string[], right: Claim): boolean =>
    PARTS.wording(lines) && PARTS.ending(lines, right),
  "any points": (lines: readonly string[], { score }: Claim): boolean =>
    Math.sign(Math.abs(claimOf(lines[0]).score ?? Number.NaN)) === Math.sign(score ?? 0),
  score: (lines: readonly string[], { score }: Claim): boolean => claimOf(lines[0]).score === score,
};

export type Part = keyof typeof PARTS;

export function claimOf(line = ""): Claim {
  const [, score] = /(?<![\d.])(-?\d+)\W{0,9}$/.exec(line) ?? [];
  // Any other sentence with a score is taken for a win in the wrong words.
  const isWin = /complet|\bw[io]n\b/i.test(line) || (score !== undefined && !/los[et]|di?ed|dead|fail/i.test(line));
  const status = /over/i.test(line) ? "game-over" : isWin ? "completed" : undefined;
  return { status, score: score === undefined ? undefined : Number(score) };
}

/** How an output differs from the answer, with the facts of the first play that it gets wrong. */
export function compare(input: string, output: string, options: CompareOptions<string> = {}): Difference | undefined {
  const plays = [...parsePlays(input)];
  const right = plays.map(play).map(formatResult).join("");
  const { expected = right } = options;
  const difference = compareText(expected, output, options);
  if (difference === undefined) return undefined;
  const lines = outputLines(output);
  // A mistake may give points for nothing, so a predicted score has to be matched exactly.
  const part = options.part === "any points" && expected !== right ? "score" : (options.part as Part | undefined);
  if (difference.kind === "trailing-space") return part === undefined || part === "wording" ? difference : undefined;
  const isPartRight = (line: string, nth: number): boolean =>
    part !== undefined && PARTS[part](plays.length > 1 ? lines.slice(nth, nth + 1) : lines, claimOf(line));
  if (outputLines(expected).every(isPartRight)) return undefined;

  const index = (difference.at?.line ?? 1) - 1;
  const [given, line] = [plays[index], lines[index]];
  if (given === undefined || line === undefined)
    return { ...difference, summary: `${plural(lines.length, "line")} of output` };
  const { summary, notes } = describe(given, line);
  return { ...difference, summary, notes: [...difference.notes, ...notes] };
}

/** The one sentence among an output's lines. A second sentence is not extra output but a wrong answer: the game ended twice. */
export function findAnswer(_input: string, lines: readonly string[]): (string | undefined)[] | undefined {
  const parts = lines.map((line) => /^(?:.*[:?>] ?)??((?:Level completed|Game over)!.*)$/.exec(line)?.[1]);
  return parts.filter(Boolean).length === 1 ? parts : undefined;
}

const COINS_LISTED = 5;

function describe(given: Play, line: string): Pick<Difference, "summary" | "notes"> {
  const { status, score } = claimOf(line);
  if (!SENTENCE.test(line)) {
    const notes = ['This line is neither "Level completed! Your score: N!" nor "Game over! Your score: N!".'];
    return { summary: "not one of the kata's sentences", notes };
  }
  const expected = play(given);
  const steps = [...explain(given)];
  const tell = (step: Step): string => `input ${steps.indexOf(step) + 1} (${step.where}: ${step.what})`;
  const ending = `The game ends at ${tell(steps.at(-1) as Step)}.`;
  if (status !== expected.status) {
    return {
      summary: status === "completed" ? "completed, but it is game over" : "game over, but it is completed",
      notes: [ending],
    };
  }
  const gains = steps.filter((step) => step.points > 0);
  const notes = gains.slice(0, COINS_LISTED).map((step) => `${step.points} points come from ${tell(step)}.`);
  if (gains.length === 0) notes.push("No move collects a coin.");
  if (gains.length > COINS_LISTED)
    notes.push(`The rest comes from ${plural(gains.length - COINS_LISTED, "more coin")}.`);
  return { summary: scoreGap(score, expected.score), notes: [...notes, ending] };
}

function scoreGap(score: number | undefined, expected: number): string {
  if (score === undefined || score === expected) return "the score is not written as a plain whole number";
  return describeExcess(score - expected);
}
