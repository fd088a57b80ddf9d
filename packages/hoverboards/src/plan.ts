import { ACTION_KINDS, type Action, type Participant } from "./race";
import type { Records } from "./records";

/** Actions in order. An array is one. */
export interface Plan {
  readonly length: number;
  at(index: number): Action | undefined;
}

/** A range of a race's records, each of which holds: an index into `ACTION_KINDS`, column, length, line, indent. */
export class RecordedPlan implements Plan {
  readonly length: number;
  private array: Action[] | undefined;

  /** Takes the records from `first` to the last so far. */
  constructor(
    private readonly records: Records,
    private readonly first: number,
  ) {
    this.length = records.length - first;
  }

  at(index: number): Action {
    const { records } = this;
    const record = this.first + index;
    const kind = ACTION_KINDS[records.get(record, 0)] as Action["kind"];
    const length = kind === "jump" ? records.get(record, 2) : undefined;
    return {
      kind,
      column: records.get(record, 1),
      length,
      line: records.get(record, 3),
      indent: records.get(record, 4),
    };
  }

  toArray(): Action[] {
    this.array ??= Array.from({ length: this.length }, (_, index) => this.at(index));
    return this.array;
  }
}

/** A participant from a text, whose actions become an array only if someone asks for them. */
export class Entrant implements Participant {
  declare readonly actions: readonly Action[];
  readonly #plan: RecordedPlan;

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
    plan: RecordedPlan,
  ) {
    this.#plan = plan;
    Object.defineProperty(this, "actions", Entrant.#actions);
  }

  /** Any participant's actions, without making an array of them. */
  static planOf(participant: Participant): Plan {
    return participant instanceof Entrant ? participant.#plan : participant.actions;
  }
}
