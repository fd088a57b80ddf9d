import { cuts } from "@games/core-text/check";
import { explain } from "../explain/steps";
import { foodWorth } from "../generate/food";
import type { Entity } from "../rules/entities";
import { POINTS_PER_LIFE, type Rules } from "../rules/readings";

/** Shorter sequences, never empty. */
export function* shrink(entities: readonly Entity[], rules: Rules): Iterable<Entity[]> {
  if (entities.length === 1) return;
  for (const [start, end] of cuts(entities.length)) yield entities.toSpliced(start, end - start);
  // Where the total matters, as on a multiple of 10,000, no cut keeps the failure, but fewer pieces of food can.
  const gain = ([...explain(entities, rules)].at(-1)?.total ?? 0) - rules.points;
  for (const points of [gain % POINTS_PER_LIFE, (gain % POINTS_PER_LIFE) + POINTS_PER_LIFE]) {
    const food = foodWorth(points);
    if (food.length > 0 && food.length < entities.length) yield food;
  }
}
