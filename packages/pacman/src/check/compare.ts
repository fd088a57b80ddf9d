import { signed } from "@games/core-text";
import { type Difference, describeExcess } from "@games/core-text/check";
import { explain } from "../explain/steps";
import type { Entity } from "../rules/entities";
import type { Rules } from "../rules/readings";
import { findNumbers } from "./output/numbers";
import { PATTERN_EXAMPLE } from "./output/pattern";
import { hasLivesInWords } from "./output/reader";
import type { Reported, Total, Totals } from "./output/totals";
import type { Answer } from "./variant";

/** A case, a program's output for it, and the totals that were read from that. */
interface ReadOutput {
  readonly entities: readonly Entity[];
  readonly rules: Rules;
  readonly output: string;
  readonly totals: Totals;
}

const NAMES: Readonly<Record<Total, string>> = {
  points: "points",
  livesGained: "lives gained",
  livesLeft: "lives left",
};
const FORMAT = 'Print "Total points: N" and "Lives gained: N", or just those two integers.';
const STEPS_SHOWN = 6;

/** How a program's totals differ from the expected ones, if they do. */
export function compare(read: ReadOutput, expected: Answer, part: string | undefined): Difference | undefined {
  const { points, livesGained, livesLeft } = read.totals;
  if (points === undefined) return withoutPoints(read);
  if (looksAt("points", part) && points.value !== expected.points) return wrongTotal(read, "points", expected.points);
  if (part === "points" || part === "points-printed") return undefined;

  if (expected.livesGained !== undefined) {
    if (livesGained === undefined) return withoutLives(read);
    const isRight = part === "lives-printed" || livesGained.value === expected.livesGained;
    return isRight ? undefined : wrongTotal(read, "livesGained", expected.livesGained);
  }
  // The program is expected to print the lives left in place of those gained, and is judged by them.
  if (livesGained !== undefined) return { kind: "content", notes: [] };
  if (part !== "lives-printed" && !isAlive(expected)) return undefined;
  if (livesLeft === undefined) return withoutLives(read);
  const isRight = part === "lives-printed" || livesLeft.value === expected.livesLeft;
  return isRight ? undefined : wrongTotal(read, "livesLeft", expected.livesLeft);
}

/** Whether two answers differ in a part, so that no output fits both. */
export function differ(one: Answer, other: Answer, part: string | undefined, showsLives: boolean): boolean {
  if (looksAt("points", part) && one.points !== other.points) return true;
  if (part === "lives-printed") return (one.livesGained === undefined) !== (other.livesGained === undefined);
  if (!looksAt("lives", part) || !showsLives) return false;
  if (one.livesGained !== undefined || other.livesGained !== undefined) return one.livesGained !== other.livesGained;
  return isAlive(one) && isAlive(other) && one.livesLeft !== other.livesLeft;
}

const looksAt = (total: "points" | "lives", part: string | undefined): boolean => (part ?? total) === total;

/** Once no life is left, that number is not judged: some programs stop at 0, some go below it, and some print no more. */
const isAlive = ({ livesLeft }: Answer): boolean => livesLeft > 0;

function withoutPoints({ output }: ReadOutput): Difference {
  const because = (summary: string, ...notes: string[]): Difference => ({ kind: "unreadable", summary, notes });
  if (output.trim() === "") return because("no output", `The program printed nothing. ${FORMAT}`);
  if (!/\d/.test(output)) return because("no number printed", `The output has no number in digits. ${FORMAT}`);
  const [, notNumber] = /(?:points|score)\W{1,3}(nan|undefined|none|null|infinity)\b/i.exec(output) ?? [];
  if (notNumber)
    return because("the points are not a number", `The output has ${notNumber}, and no number for the points.`);
  return {
    ...because(
      "the points cannot be found",
      `It is unclear which number of the output is the points, if any. ${FORMAT}`,
    ),
    advice: {
      kind: "advice",
      text: "To say where the totals are, the points first",
      option: "pattern",
      value: PATTERN_EXAMPLE,
    },
  };
}

function withoutLives({ output, totals }: ReadOutput): Difference {
  return {
    kind: "incomplete",
    summary: "not found in the output",
    get notes(): string[] {
      const missing =
        "The lives gained cannot be found in the output. The kata asks for them as well as for the points.";
      if (hasLivesInWords(output)) return [missing, "Words are not read as numbers. Print the lives gained in digits."];
      if (totals.livesLeft) return [missing, `It has the lives left: ${totals.livesLeft.source}.`];
      const unclear = findNumbers(output).findLast(({ meaning }) => meaning === "lives");
      const advice = `The ${unclear?.text} may be the lives left. If it is the lives gained, label it "Lives gained".`;
      return unclear ? [missing, advice] : [missing];
    },
  };
}

/** Which numbers were taken for the totals, unless their labels are the kata's own. */
export function describeTotals(totals: Totals, lives: Total = "livesGained"): string | undefined {
  const taken = (["points", lives] as const).flatMap((total) =>
    totals[total]?.source ? `${totals[total].source} for the ${NAMES[total]}` : [],
  );
  return taken.length === 0 ? undefined : `Taken from the output: ${taken.join(", and ")}.`;
}

function wrongTotal({ entities, rules, totals }: ReadOutput, total: Total, expected: number): Difference {
  const excess = (totals[total] as Reported).value - expected;
  const summary = total === "points" ? describeExcess(excess) : describeExcess(excess, "life", "lives");
  return {
    kind: "content",
    summary: Number.isInteger(excess) ? summary : "not a whole number",
    // These are worked out only when asked for: most differences just rule out a reading, and are never shown.
    get notes(): string[] {
      const steps = [...explain(entities, rules)].filter(({ livesChange }) => total === "points" || livesChange > 0);
      return [
        describeTotals(totals, total === "points" ? undefined : total) ?? [],
        `The ${NAMES[total]} should be ${expected}${total === "points" ? `, counting ${rules.points} at the start` : ""}.`,
        (steps.length > STEPS_SHOWN ? [] : steps).map(
          ({ where, what, points, total }) =>
            `Step: ${where}, ${what}: ${signed(points) || "no points"}, making ${total}.`,
        ),
      ].flat();
    },
  };
}
