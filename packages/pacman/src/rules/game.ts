import { InputError, isInputError } from "@games/core-text";
import { checkEntity, checkRules, checkSequence } from "./arguments";
import type { Entity } from "./entities";
import { PacMan } from "./pacman";
import { createRules, type Rules } from "./readings";
import type { Sequence } from "./sequence";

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

  constructor(rules: Rules = createRules()) {
    this.pacMan = new PacMan(checkRules(rules));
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
    if (!this.pacMan.isOut) checkEntity(entity).collide(this.pacMan);
  }

  /** @internal Applies collisions in order until the end. It skips the checks of `collide`, for speed. */
  collideAll(entities: Sequence | readonly Entity[]): void {
    const { pacMan } = this;
    let index = 0;
    try {
      for (; index < entities.length && !pacMan.isOut; index++) (entities.at(index) as Entity).collide(pacMan);
    } catch (error) {
      if (!isInputError(error) || !("positionOf" in entities)) throw error;
      throw new InputError(error.code, error.message, { ...entities.positionOf(index), hint: error.hint });
    }
  }
}

/**
 * Plays a sequence, or an array of entities, in a new game.
 *
 * @throws InputError `too-large` at the entity that takes the score past `Number.MAX_SAFE_INTEGER`.
 */
export function play(sequence: Sequence | readonly Entity[], rules?: Rules): Result {
  const game = new Game(rules);
  game.collideAll(checkSequence(sequence));
  return game.result;
}
