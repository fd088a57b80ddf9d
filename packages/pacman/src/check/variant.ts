import { isInputError } from "@games/core-text";
import type { Prediction } from "@games/core-text/check";
import type { Entity, ReadablePlayer } from "../rules/entities";
import { Game, type Result } from "../rules/game";
import type { Rules } from "../rules/readings";
import type { Values } from "./output/totals";

/** A model of someone's program. The real engine plays it. */
export interface Model extends Rules {
  /** The entities that it plays, of those in the input. */
  select(entities: readonly Entity[]): readonly Entity[];
  /** What it does in place of `entity.collide(player)`. It throws `UNPREDICTABLE` where it may do anything. */
  collide(entity: Entity, player: ReadablePlayer): void;
  /** The totals that it prints. */
  print(result: Result): Values;
}

/** Changes some parts of a program. It is called once for each game, so it may keep state. */
export type Variant = (model: Model) => Partial<Model>;

export const UNPREDICTABLE: Error = new Error("nobody can tell what this program does here");

/** What a program with some variants prints, if anybody can tell. */
export function predict(entities: readonly Entity[], variants: readonly Variant[], rules: Rules): Prediction<Values> {
  let model: Model = {
    ...rules,
    select: (all: readonly Entity[]): readonly Entity[] => all,
    collide: (entity: Entity, player: ReadablePlayer): void => entity.collide(player),
    print: ({ points, livesGained }: Result): Values => ({ points, livesGained }),
  };
  for (const variant of variants) model = Object.assign({}, model, variant(model));

  const game = new Game(model);
  try {
    for (const entity of model.select(entities)) {
      game.collide({ name: entity.name, collide: (player: ReadablePlayer): void => model.collide(entity, player) });
    }
  } catch (error) {
    // An `InputError` here is a score too large to keep exact.
    if (error === UNPREDICTABLE || isInputError(error)) return { kind: "unknown" };
    throw error;
  }
  return { kind: "answer", answer: model.print(game.result) };
}

/** A program that does something more after each collision. */
export function afterEach(action: (entity: Entity, player: ReadablePlayer) => void): Variant {
  return ({ collide }: Model): Partial<Model> => ({
    collide(entity: Entity, player: ReadablePlayer): void {
      collide(entity, player);
      action(entity, player);
    },
  });
}

/** A program that does something else in place of some collisions. */
export function insteadOf(entities: readonly Entity[], action: (player: ReadablePlayer) => void): Variant {
  return ({ collide }: Model): Partial<Model> => ({
    collide: (entity: Entity, player: ReadablePlayer): void =>
      entities.includes(entity) ? action(player) : collide(entity, player),
  });
}
