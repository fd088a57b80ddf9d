import { Grid } from "@games/core-text";
import { outputLines } from "@games/core-text/check";
import { scoreSentence } from "../notation/format";
import { parseRace } from "../notation/parse";
import { drawShared } from "../rules/fast/shared-drawing";
import type { Leg } from "../rules/leg";
import { type Ride, ride } from "../rules/ride";
import type { Place } from "../rules/terrain";
import { BLANK } from "../rules/terrain";
import { loopOf, visits } from "../rules/visits";

/** A cell that is drawn wrongly, and the leg that decides what it should show. */
export interface WrongCell extends Place {
  readonly leg: Leg;
}

/** One participant's right result beside what a program printed for them. */
export class Discrepancy {
  readonly expected: Grid;
  /** The score that was printed, if its line is in the right form. */
  readonly score: number | undefined;
  /** The first wrong cell along the ride, which is nearer the cause than the first one on the page. */
  readonly firstWrong: WrongCell | undefined;

  constructor(
    readonly ride: Ride,
    /** The output's lines for this participant, and how many come before them. */
    private readonly lines: readonly string[],
    readonly linesBefore: number,
  ) {
    this.expected = Grid.of(drawShared(ride).rows());
    const prefix = scoreSentence({ name: ride.name, score: 0 }).slice(0, -1);
    const line = lines[ride.course.height]?.trimEnd() ?? "";
    const printed = line.slice(prefix.length);
    this.score = line.startsWith(prefix) && /^-?\d+$/.test(printed) ? Number(printed) : undefined;
    this.firstWrong = this.findFirstWrong();
  }

  /** The character code that the program drew in a cell. */
  drawn(column: number, row: number): number {
    return this.lines[this.ride.course.height - 1 - row]?.charCodeAt(column) || BLANK;
  }

  isWrong(column: number, row: number): boolean {
    const expected = this.expected.at(column, row);
    return expected !== 0 && expected !== this.drawn(column, row);
  }

  private findFirstWrong(): WrongCell | undefined {
    const { course, legs } = this.ride;
    // A cell of the path belongs to the last leg that visits it; any other cell, to the first leg in its column.
    const owners = new Map<number, Leg>();
    for (const leg of visibleLegs(this.ride))
      for (const { column, row } of visits(course, leg)) owners.set(row * course.width + column, leg);
    const order = new Map(legs.map((leg, index) => [leg, index]));
    const rank = (leg: Leg): number => order.get(leg) as number;
    let first: WrongCell | undefined;
    for (let column = 0, index = 0; column < course.width; column++) {
      while (lastColumn(legs[index] as Leg) < column) index++;
      for (let row = course.height - 1; row >= 0; row--) {
        if (!this.isWrong(column, row)) continue;
        const leg = owners.get(row * course.width + column) ?? (legs[index] as Leg);
        if (first === undefined || rank(leg) < rank(first.leg)) first = { column, row, leg };
      }
    }
    return first;
  }
}

function lastColumn({ kind, column, cells }: Leg): number {
  return kind === "loop" || kind === "fall" ? column : column + cells - 1;
}

/** The first participant whose part of an output is wrong, if the output has the answer's shape that far. */
export function findDiscrepancy(input: string, output: string): Discrepancy | undefined {
  const { course, participants } = parseRace(input);
  const lines = outputLines(output);
  for (const [index, participant] of participants.entries()) {
    const start = index * (course.height + 1);
    const own = lines.slice(start, start + course.height + 1);
    const discrepancy = new Discrepancy(ride(course, participant), own, start);
    if (discrepancy.score === undefined) return undefined;
    if (discrepancy.firstWrong !== undefined || discrepancy.score !== discrepancy.ride.score) return discrepancy;
  }
  return undefined;
}

/** The legs that show in the end: all but the laps that a later lap of the same loop draws over. */
export function visibleLegs({ course, legs }: Ride): Leg[] {
  const lastLaps = new Map(legs.filter(({ kind }) => kind === "loop").map((leg) => [loopOf(course, leg), leg]));
  return legs.filter((leg) => leg.kind !== "loop" || lastLaps.get(loopOf(course, leg)) === leg);
}
