import type { Action, Participant, Plan } from "../rules/participant";

/*
 * A participant from a text. It behaves as a plain object, but its actions stay packed until someone asks for them.
 * From then on the array is what counts, so after `participant.actions.pop()` the next ride has one action less.
 */
export class ParsedParticipant implements Participant {
  declare readonly actions: readonly Action[];
  readonly #packed: Plan;
  #unpacked: readonly Action[] | undefined;

  // `actions` is an own, enumerable property, so that spreading and cloning a participant copy it.
  static readonly #actionsProperty: PropertyDescriptor = {
    enumerable: true,
    get(this: ParsedParticipant): readonly Action[] {
      this.#unpacked ??= Array.from({ length: this.#packed.length }, (_, index) => this.#packed.at(index) as Action);
      return this.#unpacked;
    },
    set(this: ParsedParticipant, actions: readonly Action[]): void {
      this.#unpacked = actions;
    },
  };

  constructor(
    public name: string,
    readonly line: number,
    readonly indent: number,
    packed: Plan,
  ) {
    this.#packed = packed;
    Object.defineProperty(this, "actions", ParsedParticipant.#actionsProperty);
  }

  /** The packed actions, which need no checking, unless they have been unpacked and so may have changed. */
  packedPlan(): Plan | undefined {
    // A proxy for a participant has no private fields.
    return #packed in this && this.#unpacked === undefined ? this.#packed : undefined;
  }
}
