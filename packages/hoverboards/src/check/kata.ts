import { plural, quote } from "@games/core-text";
import { type CompareOptions, compareText, type Difference, type Kata, type Mistake } from "@games/core-text/check";
import { explain, type Step } from "../explain/steps";
import { generate } from "../generate/generate";
import { answer } from "../notation/answer";
import { formatRace } from "../notation/format";
import { parseRace } from "../notation/parse";
import type { Leg } from "../rules/leg";
import { ride } from "../rules/ride";
import { BLANK } from "../rules/terrain";
import { type Discrepancy, findDiscrepancy } from "./compare";
import { EXAMPLES } from "./examples";
import { diagnose, diagnoseSilence } from "./mistakes";
import { shrink } from "./shrink";

const RULES: Readonly<Record<Leg["kind"], string>> = {
  ride: "a cell that is not blank holds the rider, and is drawn _ unless this rider has drawn a slash there",
  fall: "on a blank cell the rider falls through any slashes to the first _, or to row 0, and draws nothing on the way",
  ramp_up:
    "from the next column, each / up the diagonal is drawn; the rider arrives right of the last, one row above it",
  ramp_down:
    "from the next column, each \\ is drawn, downwards or else along; the rider arrives right of the last, on its row",
  jump: "from the next column, N cells one row up are drawn with dots, through any terrain, stopping before the finish",
  loop: "a lap draws all six sides, anticlockwise from the action's cell, each cell with its own glyph",
  finish: "the ride ends in the last column, on the row of arrival, and that cell is drawn |",
};

const glyphName = (code: number): string => (code === BLANK ? "blank" : quote(String.fromCharCode(code)));
const tell = (step: Step): string => `${step.where}, ${step.what}`;

function compare(input: string, output: string, options?: CompareOptions): Difference | undefined {
  const difference = compareText(answer(input), output, options);
  if (difference?.kind !== "content") return difference;
  const discrepancy = findDiscrepancy(input, output);
  if (discrepancy === undefined || discrepancy.linesBefore >= (difference.at?.line ?? 0)) {
    const rule = 'Rule: for each participant, print every row of the map, then "NAME score is N", and nothing else.';
    return { ...difference, notes: [...difference.notes, rule] };
  }
  const { ride: right, firstWrong: cell, linesBefore, expected } = discrepancy;
  if (cell === undefined) return { ...difference, notes: scoreNotes(discrepancy) };
  const step = [...explain(right)].find(({ leg }) => leg === cell.leg) as Step;
  const { column, row } = cell;
  return {
    kind: "content",
    at: { line: linesBefore + right.course.height - row, column: column + 1 },
    notes: [
      `Along ${right.name}'s ride, the drawings first part at column ${column}, row ${row}: it should be ` +
        `${glyphName(expected.at(column, row))}, not ${glyphName(discrepancy.drawn(column, row))}.`,
      `Step: ${tell(step)}.`,
      `Rule: ${RULES[step.leg.kind]}.`,
    ],
  };
}

function scoreNotes({ ride: right, score = 0 }: Discrepancy): string[] {
  const gains = [...explain(right)].filter((step) => step.points > 0);
  const gap = `${plural(Math.abs(score - right.score), "point")} too ${score > right.score ? "high" : "low"}`;
  return [
    `${right.name}'s drawing is right, but the score is ${gap}.`,
    ...(gains.length <= 6 ? gains.map((step) => `Step: ${tell(step)}: +${step.points}.`) : []),
    "Rule: the score is the sum of the heights of all visits; a cell visited twice counts twice.",
  ];
}

function mistakes(input: string, output: string | undefined): Mistake[] {
  if (output === undefined) {
    const { course, participants } = parseRace(input);
    return participants.flatMap((participant) => diagnoseSilence(ride(course, participant)));
  }
  const discrepancy = findDiscrepancy(input, output);
  return discrepancy === undefined ? [] : diagnose(discrepancy);
}

/** Hoverboards, as the judge sees it. A case is a whole race. */
export function kata(): Kata {
  return {
    examples: EXAMPLES,
    readings: [""],
    generate: (seed: number, growth: number): string => generate({ seed, size: 15 + Math.round(65 * growth) }),
    cases: (text: string): string[] => {
      const { course, participants } = parseRace(text);
      for (const participant of participants) ride(course, participant);
      return [text];
    },
    answer,
    compare,
    diagnose: mistakes,
    *shrink(input: string): Iterable<string> {
      for (const smaller of shrink(parseRace(input))) yield formatRace(smaller);
    },
  };
}
