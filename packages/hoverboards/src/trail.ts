import type { Loop } from "./loop";
import { type Leg, leg } from "./moves";
import { Records } from "./records";

const KINDS: readonly Leg["kind"][] = ["ride", "fall", "jump", "ramp_up", "loop", "ramp_down", "finish"];

/** The legs of a ride so far, and where they have brought the rider. */
export class Trail {
  column = 0;
  row = 0;
  score = 0;
  /** The first column in which the rider can act. */
  firstFreeColumn = 0;
  /** For each loop that is ridden, the column of its last lap. */
  readonly lastLaps = new Map<Loop, number>();
  private readonly laps = new Map<number, Loop>();
  private readonly records: Records;

  constructor(expectedLegs: number) {
    this.records = new Records(expectedLegs);
  }

  get length(): number {
    return this.records.length;
  }

  add({ kind, column, row, cells, toRow, points, loop }: Leg): void {
    let code = 0;
    while (KINDS[code] !== kind) code++;
    this.records.add(code, column, row, cells, toRow, points);
    if (loop === undefined) {
      this.column += cells;
      this.firstFreeColumn = this.column;
    } else {
      this.laps.set(column, loop);
      this.lastLaps.set(loop, column);
      this.firstFreeColumn = column + 1;
    }
    this.row = toRow;
    this.score += points;
  }

  at(index: number): Leg {
    const { records } = this;
    const kind = KINDS[records.get(index, 0)] as Leg["kind"];
    const column = records.get(index, 1);
    const loop = kind === "loop" ? this.laps.get(column) : undefined;
    return leg(
      kind,
      column,
      records.get(index, 2),
      records.get(index, 3),
      records.get(index, 4),
      records.get(index, 5),
      loop,
    );
  }
}
