import type { Entity } from "./entities";
import { PacMan } from "./pacman";
import type { Rules } from "./readings";

/** A game's totals. */
export interface Result {
  readonly points: number;
  readonly livesGained: number;
  /** The lives left. It can be negative under a reading that plays on. */
  readonly lives: number;
  readonly gameOver: boolean;
}

/** One game: it lets entities collide with Pac-Man until he is out. */
export class Game {
  private readonly pacMan: PacMan;

  /** @param pacMan - The player, for a caller who has a subclass of him. */
  constructor(rules: Rules, pacMan: PacMan = new PacMan(rules)) {
    this.pacMan = pacMan;
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.pacMan.isOut;
  }

  /** How many ghosts have been eaten in the current succession. */
  get ghostsEaten(): number {
    return this.pacMan.ghostsEaten;
  }

  /** The totals so far. */
  get result(): Result {
    const { points, livesGained, lives, isOut } = this.pacMan;
    return { points, livesGained, lives, gameOver: isOut };
  }

  /** Applies one collision. After the end, it does nothing. */
  collide(entity: Entity): void {
    if (!this.pacMan.isOut) entity.collide(this.pacMan);
  }
}
