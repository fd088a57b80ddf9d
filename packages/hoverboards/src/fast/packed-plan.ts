import { ACTION_KINDS, type Action, type Plan } from "../rules/participant";

/*
 * A race can have millions of actions, and keeping an object for each would make garbage collection slow. So the parser
 * packs them into one array of numbers, five to an action, and an object is made only while a rider needs it.
 *
 *     "  Action 9 jump 3" on line 12    kind 3 (its index in ACTION_KINDS), column 9, length 3, line 12, indent 2
 */

const KIND = 0;
const COLUMN = 1;
const LENGTH = 2;
const LINE = 3;
const INDENT = 4;
const FIELD_COUNT = 5;

/** The actions of all the participants in a text. */
export class ActionTable {
  length = 0;
  private readonly fields: Int32Array;

  /** Memory that is never written is never really allocated, so a generous capacity costs nothing. */
  constructor(capacity: number) {
    this.fields = new Int32Array(FIELD_COUNT * capacity);
  }

  add(kindIndex: number, column: number, length: number, line: number, indent: number): void {
    const { fields } = this;
    const start = FIELD_COUNT * this.length++;
    fields[start + KIND] = kindIndex;
    fields[start + COLUMN] = column;
    fields[start + LENGTH] = length;
    fields[start + LINE] = line;
    fields[start + INDENT] = indent;
  }

  get(index: number): Action {
    const { fields } = this;
    const start = FIELD_COUNT * index;
    const kind = ACTION_KINDS[fields[start + KIND] as number] as Action["kind"];
    return {
      kind,
      column: fields[start + COLUMN] as number,
      length: kind === "jump" ? fields[start + LENGTH] : undefined,
      line: fields[start + LINE] as number,
      indent: fields[start + INDENT] as number,
    };
  }
}

/** One participant's part of a table: the actions from `first` to the last that has been added so far. */
export class PackedPlan implements Plan {
  readonly length: number;

  constructor(
    private readonly table: ActionTable,
    private readonly first: number,
  ) {
    this.length = table.length - first;
  }

  at(index: number): Action | undefined {
    return index < this.length ? this.table.get(this.first + index) : undefined;
  }
}
