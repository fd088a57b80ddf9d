import { type Action, actionOf, HUGE, type Move, moveOf } from "../participant";

const MOVE = 0;
const COLUMN = 1;
const LINE = 2;
const INDENT = 3;
const FIELDS = 4;

/** Actions, end to end in one flat array. As objects, millions of them would cost the garbage collector dearly. */
export class ActionTable {
  length = 0;
  readonly fields: Int32Array;

  /** The system lends only the pages that get written, so a generous capacity costs nothing. */
  constructor(capacity: number) {
    this.fields = new Int32Array(FIELDS * capacity);
  }

  add(move: Move, column: number, line: number, indent: number): void {
    const { fields } = this;
    const start = FIELDS * this.length++;
    fields[start + MOVE] = move;
    fields[start + COLUMN] = column;
    fields[start + LINE] = line;
    fields[start + INDENT] = indent;
  }
}

/** One participant's actions: a range of a table. */
export class Plan {
  readonly length: number;
  private readonly fields: Int32Array;
  private readonly start: number;
  private array: Action[] | undefined;

  /** Takes the table's actions from `first` to the last so far. */
  constructor(table: ActionTable, first: number) {
    this.length = table.length - first;
    this.fields = table.fields;
    this.start = FIELDS * first;
  }

  /** The plan of a caller's own actions. A column that is no whole number becomes one that is left of the map. */
  static of(actions: readonly Action[]): Plan {
    const table = new ActionTable(actions.length);
    for (const action of actions) {
      const column = action.column >= 0 && Number.isInteger(action.column) ? Math.min(action.column, HUGE) : -1;
      table.add(Math.min(moveOf(action), HUGE), column, 0, 0);
    }
    return new Plan(table, 0);
  }

  move(index: number): Move {
    return this.fields[this.start + FIELDS * index + MOVE] as number;
  }

  column(index: number): number {
    return this.fields[this.start + FIELDS * index + COLUMN] as number;
  }

  toArray(): Action[] {
    this.array ??= Array.from({ length: this.length }, (_, index) => {
      const { kind, column, length } = actionOf(this.move(index), this.column(index));
      const start = this.start + FIELDS * index;
      return { kind, column, length, line: this.fields[start + LINE], indent: this.fields[start + INDENT] };
    });
    return this.array;
  }
}
