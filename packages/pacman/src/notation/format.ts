import { badArgument } from "@games/core-text";
import type { Entity } from "../rules/entities";
import type { Result } from "../rules/game";
import { checkEntities, checkEntity } from "./arguments";

export function resultLines({ points, livesGained }: Pick<Result, "points" | "livesGained">): string[] {
  return [`Total points: ${points}`, `Lives gained: ${livesGained}`];
}

/** The kata's output: the total points and the lives gained, a line each. */
export function formatResult(result: Result): string {
  if (typeof result?.points !== "number" || typeof result.livesGained !== "number")
    throw badArgument("result", "the result of play(sequence)", result);
  return `${resultLines(result).join("\n")}\n`;
}

/** Writes entities as the kata's own file has them: separated by commas, with no line end. */
export function formatSequence(entities: Iterable<Entity>): string {
  return Array.from(checkEntities(entities), (entity) => checkEntity(entity).name).join(",");
}
