import { isInputError } from "@games/core-text";
import type { Entity, ReadablePlayer } from "../rules/entities";
import { Game, type Result } from "../rules/game";
import type { Rules } from "../rules/readings";
import { formatTotals, type Values } from "./output/totals";

/** A model of someone's program. The real engine plays it. */
export interface Program extends Rules {
  /** The entities that it plays, of those in the input. */
  select(entities: readonly Entity[]): readonly Entity[];
  /** What it does in place of `entity.collide(player)`. It throws `UNPREDICTABLE` where it may do anything. */
  collide(entity: Entity, player: ReadablePlayer): void;
  /** The totals that it prints. */
  print(result: Result): Values;
}

/** Changes some parts of a program. It is called once for each game, so it may keep state. */
export type Variant = (program: Program) => Partial<Program>;

export const UNPREDICTABLE: Error = new Error("nobody can tell what this program does here");

/** What a program with some variants prints, if anybody can tell. */
export function predict(entities: readonly Entity[], variants: readonly Variant[], rules: Rules): string | undefined {
  let program: Program = {
    ...rules,
    select: (all: readonly Entity[]): readonly Entity[] => all,
    collide: (entity: Entity, player: ReadablePlayer): void => entity.collide(player),
    print: ({ points, livesGained }: Result): Values => ({ points, livesGained }),
  };
  for (const variant of variants) program = Object.assign({}, program, variant(program));

  const game = new Game(program);
  try {
    for (const entity of program.select(entities)) {
      game.collide({ name: entity.name, collide: (player: ReadablePlayer): void => program.collide(entity, player) });
    }
  } catch (error) {
    // An `InputError` here is a score too large to keep exact.
    if (error === UNPREDICTABLE || isInputError(error)) return undefined;
    throw error;
  }
  return formatTotals(program.print(game.result));
}

/** A program that does something more after each collision. */
export function afterEach(action: (entity: Entity, player: ReadablePlayer) => void): Variant {
  return ({ collide }: Program): Partial<Program> => ({
    collide(entity: Entity, player: ReadablePlayer): void {
      collide(entity, player);
      action(entity, player);
    },
  });
}

/** A program that does something else in place of some collisions. */
export function insteadOf(entities: readonly Entity[], action: (player: ReadablePlayer) => void): Variant {
  return ({ collide }: Program): Partial<Program> => ({
    collide: (entity: Entity, player: ReadablePlayer): void =>
      entities.includes(entity) ? action(player) : collide(entity, player),
  });
}
