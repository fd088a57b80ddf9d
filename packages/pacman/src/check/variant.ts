import { isInputError } from "@games/core-text";
import type { ListedMistake, Prediction } from "@games/core-text/check";
import type { Entity, ReadablePlayer } from "../rules/entities";
import { Game, type Result } from "../rules/game";
import type { Rules } from "../rules/readings";
import type { TopicId } from "./topics";

/** The totals that a program is expected to print. Without the lives gained, it prints the lives left. */
export interface Answer {
  readonly points: number;
  readonly livesGained: number | undefined;
  readonly livesLeft: number;
}

export function answerOf({ points, livesGained, lives }: Result): Answer {
  return { points, livesGained, livesLeft: lives };
}

/** A model of someone's program. The real engine plays it. */
export interface Model extends Rules {
  /** The entities that it plays, of those in the input. */
  select(entities: readonly Entity[]): readonly Entity[];
  /** What it does in place of `entity.collide(player)`. It may throw `UNPREDICTABLE` or `NO_ANSWER`. */
  collide(entity: Entity, player: ReadablePlayer): void;
  /** The totals that it prints, if any. */
  print(result: Result): Answer | undefined;
}

/** Changes some parts of a program. It is called once for each game, so it may keep state. */
export type Variant = (model: Model) => Partial<Model>;

/** What a checkpoint or a mistake may look at: that a total is printed at all, or one total alone. */
export type Part = "points-printed" | "lives-printed" | "points" | "lives";

/** Unless it gives a `part`, it is recognised by the points. */
export type KnownMistake = ListedMistake<Variant, TopicId, Part>;

export const UNPREDICTABLE: Error = new Error("nobody can tell what this program does here");
export const NO_ANSWER: Error = new Error("this program crashes or hangs here");

/** What a program with some variants prints, if anybody can tell. */
export function predict(entities: readonly Entity[], variants: readonly Variant[], rules: Rules): Prediction<Answer> {
  let model: Model = {
    ...rules,
    select: (all: readonly Entity[]): readonly Entity[] => all,
    collide: (entity: Entity, player: ReadablePlayer): void => entity.collide(player),
    print: answerOf,
  };
  for (const variant of variants) model = Object.assign({}, model, variant(model));

  const game = new Game(model);
  try {
    for (const entity of model.select(entities)) {
      game.collide({ name: entity.name, collide: (player: ReadablePlayer): void => model.collide(entity, player) });
    }
  } catch (error) {
    if (error === NO_ANSWER) return { kind: "no-answer" };
    // An `InputError` here is a score too large to keep exact.
    if (error === UNPREDICTABLE || isInputError(error)) return { kind: "unknown" };
    throw error;
  }
  const answer = model.print(game.result);
  return answer ? { kind: "answer", answer } : { kind: "no-answer" };
}

/** A program that prints something else in place of its totals. */
export function printing(change: (answer: Answer, result: Result) => Answer | undefined): Variant {
  return ({ print }: Model): Partial<Model> => ({
    print(result: Result): Answer | undefined {
      const answer = print(result);
      return answer && change(answer, result);
    },
  });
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
