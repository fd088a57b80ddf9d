import type { Entity } from "../rules/entities";
import type { Result } from "../rules/game";

export function resultLines({ points, livesGained }: Result): string[] {
  return [`Total points: ${points}`, `Lives gained: ${livesGained}`];
}

/** The kata's output: the total points and the lives gained, a line each. */
export function formatResult(result: Result): string {
  return `${resultLines(result).join("\n")}\n`;
}

/** Writes entities as the kata's own file has them: separated by commas, with no line end. */
export function formatSequence(entities: Iterable<Entity>): string {
  return Array.from(entities, (entity) => entity.name).join(",");
}
