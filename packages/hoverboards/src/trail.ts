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
  private readonly loops: Loop[] = [];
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
    // A lap ends on the row where it began, so its record has room to say which loop it is.
    this.records.add(code, column, row, cells, loop === undefined ? toRow : this.loops.push(loop) - 1, points);
    if (loop === undefined) this.column += cells;
    else this.lastLaps.set(loop, column);
    this.firstFreeColumn = loop === undefined ? this.column : column + 1;
    this.row = toRow;
    this.score += points;
  }

  at(index: number): Leg {
    const { records } = this;
    const kind = KINDS[records.get(index, 0)] as Leg["kind"];
    const row = records.get(index, 2);
    const loop = kind === "loop" ? this.loops[records.get(index, 4)] : undefined;
    const toRow = loop === undefined ? records.get(index, 4) : row;
    return leg(kind, records.get(index, 1), row, records.get(index, 3), toRow, records.get(index, 5), loop);
  }
}
