import type { Random } from "@games/core-text/random";
import { distance, type Hunter, type Sighting } from "./hunters";
import { type Cell, cheapest, type Direction, distances, type Maze, OPPOSITE, type Point } from "./maze";
import { type Actor, Walker } from "./walker";

/** An `eaten` ghost is on its way home, and meets nobody. */
export type Mood = "chasing" | "retreating" | "frightened" | "eaten";

/** A ghost, as others may see it. */
export interface GhostActor extends Actor {
  readonly name: string;
  readonly mood: Mood;
  /** Whether it is frightened, but will soon recover. */
  readonly isRecovering: boolean;
}

/** What a ghost is told on each tick. */
export interface Orders extends Pick<Sighting, "pacMan" | "firstGhost"> {
  /** The mood of all ghosts that are neither frightened nor eaten. */
  readonly mood: "chasing" | "retreating";
}

/** Ticks for one step. Pac-Man takes 6, so he can outrun a ghost, but not by much. */
const TICKS: Readonly<Record<Mood, number>> = { chasing: 7, retreating: 7, frightened: 11, eaten: 3 };
const WARNING_TICKS = 80;
const REST_TICKS = 40;

type Exit = [Direction, Cell];

export class Ghost extends Walker implements GhostActor {
  mood: Mood = "retreating";
  private frightLeft = 0;
  private mustReverse = false;
  private readonly wayHome: ReadonlyMap<Cell, number>;
  private readonly wayOut: ReadonlyMap<Cell, number>;

  /** @param restLeft - How many ticks it stays at home before it sets out. */
  constructor(
    private readonly hunter: Hunter,
    private readonly maze: Maze,
    home: Cell,
    private readonly corner: Point,
    private restLeft: number,
  ) {
    super(home);
    this.wayHome = distances([home]);
    this.wayOut = distances(maze.corridors);
  }

  get name(): string {
    return this.hunter.name;
  }

  get isRecovering(): boolean {
    return this.mood === "frightened" && this.frightLeft <= WARNING_TICKS;
  }

  frighten(ticks: number): void {
    if (this.mood === "eaten") return;
    this.changeMood("frightened");
    this.frightLeft = ticks;
  }

  beEaten(): void {
    this.changeMood("eaten");
    this.restLeft = 0;
  }

  tick(orders: Orders, random: Random): void {
    const isDue = this.advance();
    if (this.mood === "frightened") this.frightLeft--;
    const isHomeAgain = this.mood === "eaten" && isDue && this.cell === this.home;
    if (isHomeAgain) this.restLeft = REST_TICKS;
    const isAway = this.mood === "eaten" ? !isHomeAgain : this.mood === "frightened" && this.frightLeft > 0;
    if (!isAway) this.changeMood(orders.mood);

    if (this.restLeft > 0) this.restLeft--;
    else if (isDue) {
      const [direction] = this.chooseExit(orders, random) ?? [];
      if (direction !== undefined) this.step(direction, TICKS[this.mood]);
      this.mustReverse = false;
    }
  }

  /** It turns round when its mood changes, but not on recovering: Pac-Man may be chasing it from just behind. */
  private changeMood(mood: Mood): void {
    if (mood !== this.mood && this.mood !== "frightened") this.mustReverse = true;
    this.mood = mood;
  }

  private chooseExit({ pacMan, firstGhost }: Orders, random: Random): Exit | undefined {
    const { cell, corner, maze } = this;
    const way = this.mood === "eaten" ? this.wayHome : maze.corridors.has(cell) ? undefined : this.wayOut;
    if (way !== undefined) return cheapest(cell.exits, ([, next]) => way.get(next) ?? Infinity);

    const exits = [...cell.exits].filter(([, next]) => maze.corridors.has(next));
    const back = exits.find(([direction]) => direction === OPPOSITE[this.heading]);
    const onward = exits.filter((exit) => exit !== back);
    if (onward.length === 0 || (this.mustReverse && back)) return back;
    if (this.mood === "frightened") return random.pick(onward);
    const target = this.mood === "chasing" ? this.hunter.target({ pacMan, firstGhost, self: cell, corner }) : corner;
    return cheapest(onward, ([, next]) => distance(next, target));
  }
}
