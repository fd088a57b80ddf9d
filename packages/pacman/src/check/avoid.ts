// Ways to rewrite a case so that it does not trigger a mistake.
import type { Mistake } from "@games/core-text/check";
import { foodWorth } from "../generate/food";
import { formatSequence } from "../notation/format";
import { parseSequence } from "../notation/parse";
import { play } from "../notation/play";
import { DOT, type Entity, FOODS, type Food, INVINCIBLE_GHOST } from "../rules/entities";
import type { Rules } from "../rules/readings";

type Avoid = NonNullable<Mistake["avoid"]>;

/** The statement's limit. */
export const MAX_ENTITIES = 1000;

/** @param change - Gives the new entities, or `undefined` if the case is safe as it is. */
export function rewriting(change: (entities: Entity[]) => Entity[] | undefined): Avoid {
  return (input: string): string[] | undefined => {
    const changed = change([...parseSequence(input)]);
    return changed && [formatSequence(changed)];
  };
}

/** Replaces a fruit with cheaper food that is worth as much, and any other entity with another food. */
export function without(entity: Entity): Avoid {
  const index = FOODS.indexOf(entity as Food);
  const others = index > 0 ? foodWorth(FOODS[index]?.points ?? 0, FOODS.slice(0, index)) : [FOODS[index + 1] as Entity];
  return rewriting((entities) =>
    entities.includes(entity)
      ? entities.flatMap((each) => (each === entity ? others : each)).slice(0, MAX_ENTITIES)
      : undefined,
  );
}

/** A program with a second fault may have gained more lives than it should. */
const SPARE_GHOSTS = 20;

/**
 * Ends the game with a death. With `isLastUnplayed`, one more entity follows that, and a case of one entity gets no
 * spare ghosts: a program that dies late would otherwise seem to stop short of the last entity.
 */
export function endingInDeath(rules: Rules, isLastUnplayed: boolean): Avoid {
  return rewriting((entities) => {
    const { lives } = play(entities, rules);
    const hasEnded = play(isLastUnplayed ? entities.slice(0, -1) : entities, rules).gameOver;
    if (hasEnded || lives > MAX_ENTITIES) return undefined;
    return [
      ...entities,
      ...Array<Entity>(Math.max(0, lives) + (isLastUnplayed && entities.length === 1 ? 0 : SPARE_GHOSTS)).fill(
        INVINCIBLE_GHOST,
      ),
      ...(isLastUnplayed ? [DOT] : []),
    ];
  });
}
