import { type Entity, FRUITS } from "../rules/entities";
import type { Cell, Maze } from "./maze";

const FRUIT_TICKS = 400;

/** A room, as others may see it. */
export interface RoomView {
  /** Counted from 1. */
  readonly number: number;
  /** The dots and pellets that are left. */
  readonly food: ReadonlyMap<Cell, Entity>;
  /** The fruit at the maze's `fruitCell`, while there is one. */
  readonly fruit: Entity | undefined;
  /** How long a tick should last on a screen. Each room is a little faster. */
  readonly millisecondsPerTick: number;
}

/** One filling of the maze with food. */
export class Room implements RoomView {
  readonly food: Map<Cell, Entity> = new Map();
  /** The amounts of food left at which a fruit appears: two thirds, and one third. */
  private readonly fruitMarks: readonly number[];
  private fruitTicksLeft = 0;

  constructor(
    private readonly maze: Maze,
    readonly number: number,
  ) {
    for (const cell of maze.corridors) if (cell.food) this.food.set(cell, cell.food);
    this.fruitMarks = [2, 1].map((thirds) => Math.floor((this.food.size * thirds) / 3));
  }

  get fruit(): Entity | undefined {
    return this.fruitTicksLeft > 0 ? FRUITS[Math.min(this.number, FRUITS.length) - 1] : undefined;
  }

  get millisecondsPerTick(): number {
    return Math.max(17, 27 - this.number);
  }

  /** How many ticks a pellet frightens the ghosts for. */
  get frightTicks(): number {
    return Math.max(140, 320 - 20 * this.number);
  }

  tick(): void {
    if (this.fruitTicksLeft > 0) this.fruitTicksLeft--;
  }

  /** Removes what there is to eat in a cell, and returns it. */
  take(cell: Cell): Entity | undefined {
    const food = this.food.get(cell);
    if (this.food.delete(cell) && this.fruitMarks.includes(this.food.size)) this.fruitTicksLeft = FRUIT_TICKS;
    if (food !== undefined || cell !== this.maze.fruitCell) return food;
    const { fruit } = this;
    this.fruitTicksLeft = 0;
    return fruit;
  }
}
