import { signed } from "@games/core-text";
import { type Difference, describeExcess } from "@games/core-text/check";
import { explain } from "../explain/steps";
import type { Entity } from "../rules/entities";
import type { Rules } from "../rules/readings";
import { PATTERN_EXAMPLE } from "./output/pattern";
import type { Reported, Totals, Values } from "./output/totals";

/** What a checkpoint or a mistake may look at: that a total is printed at all, or one total alone. */
export type Part = "points-printed" | "lives-printed" | "points" | "lives";

/** A case, a program's output for it, and the totals that were read from that. */
interface ReadOutput {
  readonly entities: readonly Entity[];
  readonly rules: Rules;
  readonly output: string;
  readonly totals: Totals;
}

const FORMAT = 'Print "Total points: N" and "Lives gained: N", or just those two integers.';
const STEPS_SHOWN = 6;

function unreadable({ output, totals }: ReadOutput): Difference {
  const because = (summary: string, ...notes: string[]): Difference => ({ kind: "unreadable", summary, notes });
  if (output.trim() === "") return because("no output", `The program printed nothing. ${FORMAT}`);
  if (!/\d/.test(output)) return because("no number printed", `The output has no number. ${FORMAT}`);
  const notNumber = /\b(?:NaN|nan|undefined|None|null|Infinity)\b/.exec(output);
  if (notNumber !== null && totals.livesGained !== undefined) {
    return because("the points are not a number", `The output has ${notNumber[0]}, and no number for the points.`);
  }
  return {
    ...because("the points cannot be found", `The points cannot be found in the output. ${FORMAT}`),
    advice: {
      kind: "advice",
      text: "To say where the totals are, the points first",
      option: "pattern",
      value: PATTERN_EXAMPLE,
    },
  };
}

const INCOMPLETE: Difference = {
  kind: "incomplete",
  summary: "not found in the output",
  notes: ["The lives gained cannot be found in the output. The kata asks for them as well as for the points."],
};

/** Which numbers were taken for the totals, unless their labels are the kata's own. */
export function describeTotals({ points, livesGained }: Totals): string | undefined {
  const taken = [
    ["points", points],
    ["lives gained", livesGained],
  ] as const;
  const unusual = taken.flatMap(([name, total]) => (total?.source ? `${total.source} for the ${name}` : []));
  return unusual.length === 0 ? undefined : `Taken from the output: ${unusual.join(", and ")}.`;
}

function wrongTotal(read: ReadOutput, total: "points" | "lives", printed: Reported, expected: number): Difference {
  const excess = printed.value - expected;
  const summary = total === "points" ? describeExcess(excess) : describeExcess(excess, "life", "lives");
  return {
    kind: "content",
    summary: Number.isInteger(excess) ? summary : "not a whole number",
    // These are worked out only when asked for: most differences just rule out a reading, and are never shown.
    get notes(): string[] {
      const { entities, rules, totals } = read;
      const steps = [...explain(entities, rules)].filter(({ livesChange }) => total === "points" || livesChange > 0);
      return [
        describeTotals(totals) ?? [],
        total === "points"
          ? `The points should be ${expected}, counting ${rules.points} at the start.`
          : `The lives gained should be ${expected}.`,
        (steps.length > STEPS_SHOWN ? [] : steps).map(
          ({ where, what, points, total }) =>
            `Step: ${where}, ${what}: ${signed(points) || "no points"}, making ${total}.`,
        ),
      ].flat();
    },
  };
}

/** How a program's totals differ from the expected ones, if they do. */
export function compare(read: ReadOutput, expected: Values, part: string | undefined): Difference | undefined {
  const { points, livesGained, livesLeft } = read.totals;
  if (points === undefined) return unreadable(read);
  if (part === "points-printed") return undefined;
  const isAboutLives = part === "lives" || part === "lives-printed";
  if (!isAboutLives && points.value !== expected.points) return wrongTotal(read, "points", points, expected.points);

  const expectedLives = expected.livesGained ?? expected.livesLeft;
  if (part === "points" || expectedLives === undefined) return undefined;
  const lives = expected.livesLeft === undefined ? livesGained : (livesGained ?? livesLeft);
  if (lives === undefined) return INCOMPLETE;
  // A number with another label, such as `Lives: 3`, is known to be the lives gained only by being right.
  if (lives.value === expectedLives || (part === "lives-printed" && lives.isNamed)) return undefined;
  return wrongTotal(read, "lives", lives, expectedLives);
}
