import { attempt, isInputError } from "@games/core-text";
import type { Entity, ReadablePlayer } from "../rules/entities";
import { Game, type Result } from "../rules/game";
import type { Rules } from "../rules/readings";

/** A wrong program, described by how it differs from the right one. The real engine plays it. */
export interface Variant {
  /** The rules that it changes. */
  readonly rules?: Partial<Rules>;
  /** The entities that it plays, of those in the input. */
  select?(entities: readonly Entity[]): readonly Entity[];
  /** What it does in place of `entity.collide(player)`. */
  collide?(entity: Entity, player: ReadablePlayer): void;
  /** The totals that it prints in place of the result's. */
  print?(result: Result): Partial<Result>;
}

/** What a variant prints for some entities, unless the score is too large. */
export function predict(variant: Variant, entities: readonly Entity[], rules: Rules): Result | undefined {
  const { select, collide, print } = variant;
  const game = new Game({ ...rules, ...variant.rules });
  const failure = attempt(() => {
    for (const entity of select?.(entities) ?? entities) {
      if (game.isOver) return;
      game.collide(
        collide ? { name: entity.name, collide: (player: ReadablePlayer) => collide(entity, player) } : entity,
      );
    }
  });
  return isInputError(failure) ? undefined : { ...game.result, ...print?.(game.result) };
}
