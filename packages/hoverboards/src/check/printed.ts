import { outputLines } from "@games/core-text/check";
import { draw, scoreLabel } from "../notation/format";
import { parseRace } from "../notation/parse";
import type { Participant } from "../rules/participant";
import { type Ride, ride } from "../rules/ride";
import type { Place } from "../rules/terrain";

/** A cell in which a program's drawing differs from the right one. It may lie beyond the finish line. */
export interface WrongCell extends Place {
  readonly expected: string;
  readonly drawn: string;
}

/** What a program printed for one participant, beside the right ride. */
export class Printed {
  /** The right drawing and the printed one, top row first. */
  readonly expectedRows: readonly string[];
  readonly rows: readonly string[];
  /** The line under the drawing. */
  readonly scoreLine: string;
  /** What follows `NAME score is`, or undefined if that line does not start so. */
  readonly scoreText: string | undefined;

  constructor(
    readonly participant: Participant,
    readonly ride: Ride,
    output: readonly string[],
    /** How many of the output's lines come before this participant's. */
    readonly linesBefore: number,
  ) {
    const { height } = ride.course;
    const label = scoreLabel(ride.name);
    this.expectedRows = draw(ride);
    this.rows = output.slice(linesBefore, linesBefore + height);
    this.scoreLine = output[linesBefore + height] ?? "";
    this.scoreText = this.scoreLine.startsWith(label) ? withoutPadding(this.scoreLine.slice(label.length)) : undefined;
  }

  /** The printed score, if it is written as a plain whole number. */
  get score(): number | undefined {
    return /^(0|-?[1-9]\d{0,14})$/.test(this.scoreText ?? "") ? Number(this.scoreText) : undefined;
  }

  get isScoredRight(): boolean {
    return this.score === this.ride.score;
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

export function withoutPadding(line: string): string {
  let end = line.length;
  while (line[end - 1] === " ") end--;
  return line.slice(0, end);
}

/** Cuts an output into each participant's lines, by the number of lines that the right answer has for each. */
export function* splitOutput(input: string, output: string): Iterable<Printed> {
  const { course, participants } = parseRace(input);
  const lines = outputLines(output);
  for (const [index, participant] of participants.entries()) {
    yield new Printed(participant, ride(course, participant), lines, index * (course.height + 1));
  }
}

/** The first participant whose drawing or score is wrong. */
export function firstWrong(input: string, output: string): Printed | undefined {
  for (const printed of splitOutput(input, output)) if (!printed.isScoredRight || !printed.isDrawnRight) return printed;
  return undefined;
}
