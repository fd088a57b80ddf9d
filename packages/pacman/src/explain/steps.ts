import { plural } from "@games/core-text";
import type { Step as BaseStep } from "@games/core-text/explain";
import { checkEntities } from "../notation/arguments";
import { CheckedGame } from "../notation/play";
import type { Entity } from "../rules/entities";
import type { Rules } from "../rules/readings";

/** One collision that was played. */
export interface Step extends BaseStep {
  /** The entity's index in the sequence, from 0. */
  readonly index: number;
  readonly entity: Entity;
  /** The lives left afterwards. */
  readonly lives: number;
  /** Lives gained by this collision, or lost if negative. */
  readonly livesChange: number;
  /** The length of the succession of ghosts afterwards. */
  readonly ghosts: number;
  readonly gameOver: boolean;
}

/** A step for each collision, until the game ends. It tells what changed, so it explains a caller's own entities too. */
export function* explain(entities: Iterable<Entity>, rules?: Rules): Iterable<Step> {
  const game = new CheckedGame(rules);
  let index = 0;
  for (const entity of checkEntities(entities)) {
    if (game.isOver) return;
    const [before, ghostsBefore] = [game.result, game.ghostsEaten];
    game.collide(entity);
    const [{ points: total, lives, gameOver }, ghosts] = [game.result, game.ghostsEaten];
    const livesChange = lives - before.lives;
    const events = [
      entity.name,
      ghosts > ghostsBefore && `${ordinal(ghosts)} in succession`,
      livesChange > 0 && (livesChange === 1 ? "extra life" : plural(livesChange, "extra life", "extra lives")),
      livesChange < 0 && (livesChange === -1 ? "life lost" : `${-livesChange} lives lost`),
      ghosts < ghostsBefore && !gameOver && "new succession",
      gameOver && "game over",
    ];
    const what = events.filter(Boolean).join(", ");
    const points = total - before.points;
    yield { where: `entity ${index + 1}`, what, points, total, index, entity, lives, livesChange, ghosts, gameOver };
    index++;
  }
}

export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;
}
