import { plural, quote } from "@games/core-text";
import { type CompareOptions, compareText, type Difference, describeExcess, outputLines } from "@games/core-text/check";
import { explain, type Step } from "../explain/steps";
import { answer } from "../notation/answer";
import { scoreSentence } from "../notation/format";
import { loopOf, visits } from "../rules/visits";
import { PARTS, type Part } from "./parts";
import { firstWrong, type PrintedRide, splitOutput, type WrongCell } from "./printed";

/** How an output, or one part of it, differs from the answer. */
export function compare(input: string, output: string, options: CompareOptions<string> = {}): Difference | undefined {
  const expected = options.expected ?? answer(input);
  const difference = compareText(expected, output, options);
  if (difference === undefined) return undefined;
  const part = options.part as Part | undefined;
  const hasRightLength = outputLines(output).length === outputLines(expected).length;
  if (part === "padding" && options.ignoreTrailingSpace) return undefined;
  if (part !== undefined && hasRightLength && [...splitOutput(input, output, expected)].every(PARTS[part]))
    return undefined;
  if (difference.kind !== "content" || options.expected !== undefined) return difference;

  const printed = firstWrong(input, output);
  if (printed?.scoreText === undefined) return describeLayout(difference, printed);
  if (!printed.isDrawnRight) return describeDrawing(printed);
  const summary = part === "padding" ? { summary: "a row has the wrong length" } : {};
  return {
    ...difference,
    ...describeScore(printed, printed.isPaddedRight || !!options.ignoreTrailingSpace),
    ...summary,
  };
}

function describeLayout(difference: Difference, printed: PrintedRide | undefined): Difference {
  if (printed === undefined) return { ...difference, summary: "there are extra lines" };
  const line = printed.linesBefore + printed.ride.course.height + 1;
  const note = `The output's line ${line} should be ${quote(scoreSentence(printed.ride))}.`;
  return { ...difference, summary: "a score line is not in its place or form", notes: [...difference.notes, note] };
}

function describeDrawing(printed: PrintedRide): Difference {
  const { name, course, score } = printed.ride;
  const { cell, step } = firstWrongCell(printed);
  const glyph = (character: string): string => (character === " " ? "blank" : quote(character));
  const notes = [
    cell.column < course.width
      ? `In ${name}'s drawing, column ${cell.column}, row ${cell.row} should be ${glyph(cell.expected)}, not ${glyph(cell.drawn)}.`
      : `In ${name}'s drawing, row ${cell.row} goes on past the finish line: column ${cell.column} holds ${glyph(cell.drawn)}.`,
    "Columns count from 0 at the left, and rows from 0 at the bottom.",
  ];
  if (step !== undefined) notes.push(`That cell belongs to this step: ${tell(step)}.`);
  else if (cell.column < course.width) notes.push(`${name} never visits that cell.`);
  if (!printed.isScoredRight) notes.push(`The score should be ${score}, not ${shownScore(printed)}.`);
  return {
    kind: "content",
    at: { line: printed.linesBefore + course.height - cell.row, column: cell.column + 1 },
    summary: printed.isScoredRight ? "scored right, drawn wrong" : "drawn and scored wrong",
    notes,
  };
}

/** The first wrong cell along the ride, which is nearer the cause than the first on the page; or else a cell off the ride. */
export function firstWrongCell(printed: PrintedRide): { cell: WrongCell; step?: Step } {
  const { course } = printed.ride;
  const loopsSeen = new Set<unknown>();
  for (const step of explain(printed.ride)) {
    if (step.leg.kind === "loop") {
      if (loopsSeen.has(loopOf(course, step.leg))) continue;
      loopsSeen.add(loopOf(course, step.leg));
    }
    for (const visit of visits(course, step.leg)) {
      const cell = printed.wrongCellAt(visit);
      if (cell?.expected === visit.glyph) return { cell, step };
    }
  }
  const [cell] = printed.wrongCells();
  return { cell: cell as WrongCell };
}

const MAX_STEPS_SHOWN = 6;

function describeScore(printed: PrintedRide, isPaddedRight: boolean): Pick<Difference, "summary" | "notes"> {
  const { name, score } = printed.ride;
  const drawing = `${name}'s drawing ${isPaddedRight ? "is right, but" : "differs only in trailing spaces, and"}`;
  const lead = isPaddedRight ? "drawn right, " : "";
  if (printed.score === undefined) {
    const notes = [`${drawing} the score should be ${score}, not ${shownScore(printed)}.`];
    return { summary: `${lead}the score is not a plain whole number`, notes };
  }
  const gap = plural(Math.abs(printed.score - score), "point");
  const gains = [...explain(printed.ride)].filter((step) => step.points > 0);
  return {
    summary: lead + describeExcess(printed.score - score),
    notes: [
      `${drawing} the score is ${gap} too ${printed.score > score ? "high" : "low"}.`,
      ...(gains.length <= MAX_STEPS_SHOWN ? gains.map((step) => `Step: ${tell(step)}: +${step.points}.`) : []),
    ],
  };
}

const tell = ({ where, what }: Step): string => `${where}, ${what}`;
const shownScore = ({ score, scoreText = "" }: PrintedRide): string =>
  score === undefined ? quote(scoreText) : String(score);
