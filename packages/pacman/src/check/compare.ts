import { attempt, isInputError, plural, signed } from "@games/core-text";
import type { Difference } from "@games/core-text/check";
import { explain } from "../explain/steps";
import { play } from "../notation/play";
import type { Entity } from "../rules/entities";
import type { Result } from "../rules/game";
import type { Rules } from "../rules/readings";
import { PATTERN_EXAMPLE } from "./output/pattern";
import type { Reported, Totals } from "./output/totals";

/** What a checkpoint may look at: that a total is printed at all, or the points alone. */
export type Part = "points-printed" | "lives-printed" | "points";

/** A case, and what a program made of it. */
export interface Run {
  readonly entities: readonly Entity[];
  readonly rules: Rules;
  readonly output: string;
  readonly totals: Totals;
}

const FORMAT = 'Print "Total points: N" and "Lives gained: N", or just those two integers.';
const STEPS_SHOWN = 6;

const inPoints = (count: number): string => plural(count, "point");
const inLives = (count: number): string => plural(count, "life", "lives");

function unreadable({ output, totals }: Run): Difference {
  const because = (summary: string, ...notes: string[]): Difference => ({ kind: "unreadable", summary, notes });
  if (output.trim() === "") return because("no output", `The program printed nothing. ${FORMAT}`);
  if (!/\d/.test(output)) return because("no number printed", `The output has no number. ${FORMAT}`);
  const notNumber = /\b(?:NaN|nan|undefined|None|null|Infinity)\b/.exec(output);
  if (notNumber !== null && totals.livesGained !== undefined) {
    return because("the points are not a number", `The output has ${notNumber[0]}, and no number for the points.`);
  }
  return because(
    "the points cannot be found",
    `The points cannot be found in the output. ${FORMAT}`,
    `Or say where the totals are, the points first: ${PATTERN_EXAMPLE}`,
  );
}

function incomplete({ printsLivesLeft }: Totals, cases: number): Difference {
  const instead = printsLivesLeft
    ? ["The program prints the lives left. Count only the extra lives that the score earns."]
    : [];
  return {
    kind: "incomplete",
    summary: printsLivesLeft ? "it prints the lives left" : "not found in the output",
    notes: [
      `The points are right${cases > 1 ? " on every case" : ""}. The kata also asks for the lives gained.`,
      ...instead,
    ],
  };
}

function taken(points: Reported, livesGained: Reported | undefined): string {
  const withSource = `${inPoints(points.value)} (${points.source})`;
  if (livesGained === undefined) return `Taken from the output: ${withSource}.`;
  const first = points.source === livesGained.source ? inPoints(points.value) : withSource;
  return `Taken from the output: ${first} and ${inLives(livesGained.value)} gained (${livesGained.source}).`;
}

function wrongTotal({ entities, rules }: Run, expected: Result, points: Reported, gained?: Reported): Difference {
  const isPoints = points.value !== expected.points;
  const excess = isPoints ? points.value - expected.points : (gained?.value ?? 0) - expected.livesGained;
  const amount = (isPoints ? inPoints : inLives)(Math.abs(excess));
  return {
    kind: "content",
    summary: `${amount} ${excess > 0 ? "too many" : "short"}`,
    // Most differences only rule out a reading, and are never shown.
    get notes(): string[] {
      const steps: string[] = [];
      for (const step of explain(entities, rules)) {
        if (!isPoints && step.livesChange === 0) continue;
        if (
          steps.push(
            `Step: ${step.where}, ${step.what}: ${signed(step.points) || "no points"}, making ${step.total}.`,
          ) > STEPS_SHOWN
        )
          break;
      }
      return [
        taken(points, gained),
        isPoints
          ? `The points differ: there should be ${expected.points}, counting ${rules.points} at the start.`
          : `The points are right, but the lives gained should be ${expected.livesGained}.`,
        ...(steps.length > STEPS_SHOWN ? [] : steps),
      ];
    },
  };
}

/**
 * How a program's totals differ from the right ones, if they do.
 *
 * @param cases - How many cases the program has been run on.
 */
export function compare(run: Run, part: string | undefined, cases: number): Difference | undefined {
  const { entities, rules, totals } = run;
  const { points } = totals;
  const gained = totals.printsLivesLeft ? undefined : totals.livesGained;
  if (points === undefined) return unreadable(run);
  if (part === "points-printed") return undefined;
  if (part === "lives-printed") return gained === undefined ? incomplete(totals, cases) : undefined;

  const expected = attempt(() => play(entities, rules));
  if (isInputError(expected)) return { kind: "content", notes: [`Under this reading, ${expected.message}.`] };
  if (points.value !== expected.points) return wrongTotal(run, expected, points, gained);
  if (part === "points") return undefined;
  if (gained === undefined) return incomplete(totals, cases);
  return gained.value === expected.livesGained ? undefined : wrongTotal(run, expected, points, gained);
}
