import { outputLines, trimSpaces } from "@games/core-text/check";
import { answer, ride } from "../notation/answer";
import { scoreLabel } from "../notation/format";
import { parseRace } from "../notation/parse";
import type { Ride } from "../rules/ride";
import type { Place } from "../rules/terrain";

/** A cell in which a program's drawing differs from the right one. It may lie beyond the finish line. */
export interface WrongCell extends Place {
  readonly expected: string;
  readonly drawn: string;
}

/** What a program printed for one participant, beside what is expected. */
export class PrintedRide {
  /** The expected drawing and the printed one, top row first. */
  readonly expectedRows: readonly string[];
  readonly rows: readonly string[];
  /** The line under the drawing. */
  readonly scoreLine: string;
  /** What follows `NAME score is`, or undefined if that line does not start so. */
  readonly scoreText: string | undefined;
  readonly isScoredRight: boolean;

  /**
   * @param expected - This participant's expected lines.
   * @param linesBefore - How many of the output's lines come before this participant's.
   */
  constructor(
    readonly ride: Ride,
    expected: readonly string[],
    output: readonly string[],
    readonly linesBefore: number,
  ) {
    const label = scoreLabel(ride.name);
    this.expectedRows = expected.slice(0, -1);
    this.rows = output.slice(linesBefore, linesBefore + this.expectedRows.length);
    this.scoreLine = output[linesBefore + this.expectedRows.length] ?? "";
    this.scoreText = this.scoreLine.startsWith(label) ? trimSpaces(this.scoreLine.slice(label.length)) : undefined;
    // The number counts however the line is worded, so that wrong words fail only the checkpoint that is about them.
    this.isScoredRight = lastNumber(this.scoreLine) === lastNumber(expected.at(-1) ?? "");
  }

  /** The printed score, if it is written as a plain whole number. */
  get score(): number | undefined {
    return /^(0|-?[1-9]\d{0,14})$/.test(this.scoreText ?? "") ? Number(this.scoreText) : undefined;
  }

  /** Trailing spaces do not count here. */
  get isDrawnRight(): boolean {
    return !this.hasWrongCell(() => true);
  }

  get isPaddedRight(): boolean {
    return this.rows.every(({ length }) => length === this.ride.course.width) && !this.scoreLine.endsWith(" ");
  }

  hasWrongCell(test: (cell: WrongCell) => boolean): boolean {
    for (const cell of this.wrongCells()) if (test(cell)) return true;
    return false;
  }

  /** The wrong cells, in reading order. */
  *wrongCells(): Iterable<WrongCell> {
    for (const [index, expected] of this.expectedRows.entries()) {
      const drawn = this.rows[index] ?? "";
      if (drawn === expected) continue;
      for (let column = 0; column < Math.max(expected.length, drawn.length); column++) {
        const cell = this.wrongCellAt({ column, row: this.expectedRows.length - 1 - index });
        if (cell !== undefined) yield cell;
      }
    }
  }

  wrongCellAt({ column, row }: Place): WrongCell | undefined {
    const index = this.expectedRows.length - 1 - row;
    const expected = this.expectedRows[index]?.[column] ?? " ";
    const drawn = this.rows[index]?.[column] ?? " ";
    return expected === drawn ? undefined : { column, row, expected, drawn };
  }
}

function lastNumber(line: string): number {
  const numbers = line.slice(-100).match(/-?\d+(\.\d+)?/g);
  return Number(numbers?.at(-1));
}

/** Cuts an output into each participant's lines, by the number of lines that the expected text has for each. */
export function* splitOutput(input: string, output: string, expected: string = answer(input)): Iterable<PrintedRide> {
  const { course, participants } = parseRace(input);
  const [lines, expectedLines] = [outputLines(output), outputLines(expected)];
  let start = 0;
  for (const participant of participants) {
    let end = start;
    while (expectedLines[end]?.startsWith(scoreLabel(participant.name)) === false) end++;
    if (end === expectedLines.length) return;
    yield new PrintedRide(ride(course, participant), expectedLines.slice(start, end + 1), lines, start);
    start = end + 1;
  }
}

/** The first participant whose drawing or score is wrong. */
export function firstWrong(input: string, output: string): PrintedRide | undefined {
  for (const printed of splitOutput(input, output))
    if (printed.score !== printed.ride.score || !printed.isDrawnRight) return printed;
  return undefined;
}
