import { type Cell, type Direction, OPPOSITE, type Point, STEPS } from "./maze";

/** Pac-Man or a ghost, as others may see it. */
export interface Actor {
  readonly cell: Cell;
  /** The direction of its last step. */
  readonly heading: Direction;
  /** Where to draw it, `fraction` of a tick after the last one: on its way into `cell`, at an even speed. */
  placeAt(fraction: number): Point;
}

/** Moves from cell to cell. A step happens in one tick, and the next must wait, so slower walkers wait longer. */
export class Walker implements Actor {
  cell: Cell;
  heading: Direction = "left";
  private ticksPerStep = 1;
  private ticksLeft = 0;

  constructor(readonly home: Cell) {
    this.cell = home;
  }

  placeAt(fraction: number): Point {
    const behind = Math.max(0, this.ticksLeft - fraction) / this.ticksPerStep;
    const step = STEPS[this.heading];
    return { x: this.cell.x - step.x * behind, y: this.cell.y - step.y * behind };
  }

  /** Lets one tick of its current step pass, and tells whether that step is over. */
  advance(): boolean {
    this.ticksLeft = Math.max(0, this.ticksLeft - 1);
    return this.ticksLeft === 0;
  }

  /** Turns round in the middle of a step, and returns to the cell that it came from. */
  protected turnBack(): void {
    const ticksTaken = this.ticksPerStep - this.ticksLeft;
    this.step(OPPOSITE[this.heading], this.ticksPerStep);
    this.ticksLeft = ticksTaken;
  }

  protected step(direction: Direction, ticks: number): void {
    this.cell = this.cell.exits.get(direction) ?? this.cell;
    this.heading = direction;
    this.ticksPerStep = ticks;
    this.ticksLeft = ticks;
  }
}
