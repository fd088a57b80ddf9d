// The rules as callers use them: with their arguments checked, and with errors that point into the text.

import { badArgument, InputError, isInputError } from "@games/core-text";
import type { Entity } from "../rules/entities";
import { Game, type Result } from "../rules/game";
import { PacMan } from "../rules/pacman";
import type { Rules } from "../rules/readings";
import { checkEntity, checkRules, checkSequence, createRules } from "./arguments";
import type { Sequence } from "./sequence";

/** A caller's own entities and rules can pass anything as points. */
class CheckedPacMan extends PacMan {
  override score(points: number): void {
    if (typeof points !== "number" || Number.isNaN(points))
      throw badArgument("change in the score", "a number", points);
    super.score(points);
  }
}

/** A game that checks what it is given. The package exports it as `Game`. */
export class CheckedGame extends Game {
  constructor(rules: Rules = createRules()) {
    super(checkRules(rules), new CheckedPacMan(rules));
  }

  override collide(entity: Entity): void {
    if (!this.isOver) super.collide(checkEntity(entity));
  }
}

/**
 * Plays a sequence, or an array of entities, in a new game.
 *
 * @throws InputError `too-large` at the entity that takes the score past `Number.MAX_SAFE_INTEGER`.
 */
export function play(sequence: Sequence | readonly Entity[], rules: Rules = createRules()): Result {
  const game = new Game(checkRules(rules), new CheckedPacMan(rules));
  const { length } = checkSequence(sequence);
  let index = 0;
  try {
    for (; index < length; index++) game.collide(sequence.at(index) as Entity);
  } catch (error) {
    if (!isInputError(error) || !("positionOf" in sequence)) throw error;
    throw new InputError(error.code, error.message, { ...sequence.positionOf(index), hint: error.hint });
  }
  return game.result;
}
