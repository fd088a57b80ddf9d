import { type Cell, cheapest, distances } from "./maze";
import type { MazeGame } from "./maze-game";
import { PAC_MAN_TICKS } from "./muncher";

/** About 20 minutes on a screen. With many lives, or with no game over, nothing else would end its game. */
const MAX_TICKS = 60_000;
// How many extra steps it will take to eat a frightened ghost or a fruit, rather than the nearest dot.
const GHOST_DETOUR = 12;
const FRUIT_DETOUR = 20;

/** A simple player. It heads for the best food that it can reach before any ghost can, and otherwise runs away. */
export class Autopilot {
  private ticks = 0;

  constructor(private readonly game: MazeGame) {}

  /** Whether the game is over, or it has played for as long as it will. */
  get isDone(): boolean {
    return this.game.phase === "over" || this.ticks >= MAX_TICKS;
  }

  /** Steers, and lets one tick pass. */
  tick(): void {
    // Twice for each step is often enough, and a third of the work.
    if (this.game.phase === "playing" && this.ticks % (PAC_MAN_TICKS / 2) === 0) this.steer();
    this.ticks++;
    this.game.tick();
  }

  private steer(): void {
    const { maze, pacMan, ghosts } = this.game;
    const threats = ghosts.filter(
      ({ mood, isRecovering }) => isRecovering || mood === "chasing" || mood === "retreating",
    );
    const fromThreats = distances(threats.map(({ cell }) => cell));
    const threatDistance = (cell: Cell): number => fromThreats.get(cell) ?? Infinity;
    const safe = distances(
      [pacMan.cell],
      (cell, steps) => maze.corridors.has(cell) && steps + 1 < threatDistance(cell),
    );

    const [goal = pacMan.cell] = cheapest(safe, ([cell, steps]) => steps - this.appeal(cell)) ?? [];
    const fromGoal = distances([goal], (cell) => safe.has(cell));
    const exits = [...pacMan.cell.exits].filter(([, cell]) => maze.corridors.has(cell));
    const cost = (cell: Cell): number =>
      goal === pacMan.cell ? -threatDistance(cell) : (fromGoal.get(cell) ?? Infinity);
    const [direction] = cheapest(exits, ([, cell]) => cost(cell)) ?? [];
    if (direction !== undefined) this.game.steer(direction);
  }

  private appeal(cell: Cell): number {
    const { maze, room, ghosts } = this.game;
    if (ghosts.some((ghost) => ghost.cell === cell && ghost.mood === "frightened")) return GHOST_DETOUR;
    if (room.fruit !== undefined && cell === maze.fruitCell) return FRUIT_DETOUR;
    return room.food.has(cell) ? 0 : -Infinity;
  }
}
