import type { Action, Participant } from "../participant";
import { Plan } from "./packed-plan";

/** A participant from a text, whose actions become an array only if someone asks for them. */
export class Entrant implements Participant {
  declare readonly actions: readonly Action[];
  readonly #plan: Plan;

  // A property of each entrant's own, so that copying and cloning treat it as any other.
  static readonly #actions: PropertyDescriptor = {
    enumerable: true,
    get(this: Entrant): Action[] {
      return this.#plan.toArray();
    },
  };

  constructor(
    public name: string,
    readonly line: number,
    readonly indent: number,
    plan: Plan,
  ) {
    this.#plan = plan;
    Object.defineProperty(this, "actions", Entrant.#actions);
  }

  /** Any participant's plan. An entrant's needs no array of actions. */
  static planOf(participant: Participant): Plan {
    return participant instanceof Entrant ? participant.#plan : Plan.of(participant.actions);
  }
}
