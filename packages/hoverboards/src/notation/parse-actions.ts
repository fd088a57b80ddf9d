import { characterCodes, type InputError, type Lines, quote, suggest } from "@games/core-text";
import { ActionTable, PackedPlan } from "../fast/packed-plan";
import { ACTION_KINDS, type Plan } from "../rules/participant";
import {
  advance,
  countRightWords,
  END_OF_BLANK_LINE,
  IN_COLUMN,
  IN_LENGTH,
  isAccepted,
  isFinal,
  isUnnamed,
  kindIndexOf,
  START,
} from "./action-grammar";
import type { LineWords } from "./line-words";

export const ACTION_FORM =
  "An action is written as in: Action 1 ramp_up, Action 5 ramp_down, Action 7 loop, Action 9 jump 3.";
/** Numbers are capped here. No text has room for a map so wide or so high, so any larger number means the same. */
export const HUGE = 2_000_000_000;
const SHORTEST_ACTION = "Action 0 loop\n".length;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const ZERO = 0x30;

function withDigit(value: number, code: number): number {
  return value < HUGE / 10 ? value * 10 + code - ZERO : HUGE;
}

/** Reads runs of action lines from one text. */
export class ActionReader {
  private readonly codes: Uint8Array | Uint16Array;
  private readonly table: ActionTable;
  /** The line that is being read: its number, and the offset at which it starts. */
  private line = 0;
  private start = 0;

  constructor(private readonly lines: Lines) {
    this.codes = characterCodes(lines.text);
    this.table = new ActionTable(Math.ceil(lines.text.length / SHORTEST_ACTION));
  }

  /** Reads the actions under the cursor's line, and leaves the cursor before the first line that is not one. */
  readPlan(): Plan {
    const { lines, table } = this;
    const first = table.length;
    // What is left of the cursor's line reads as a blank one.
    this.line = lines.number;
    this.start = lines.end;
    while (this.readLine());
    lines.skipTo(this.start, this.line);
    return new PackedPlan(table, first);
  }

  /** Reads an action or a blank line. At any other line, or at the end of the text, returns false and does not move. */
  private readLine(): boolean {
    const { codes } = this;
    let at = this.start;
    let state = START;
    let indent = 0;
    let column = 0;
    let length = 0;
    while (at < codes.length) {
      const code = codes[at++] as number;
      state = advance(state, code);
      if (isUnnamed(state)) continue;
      if (isFinal(state)) break;
      if (state === IN_COLUMN) column = withDigit(column, code);
      else if (state === IN_LENGTH) length = withDigit(length, code);
      else indent++;
    }
    // The last action of a text may have no line end.
    if (state !== START && !isFinal(state)) state = advance(state, LINE_FEED);
    if (!isAccepted(state)) return false;
    if (state !== END_OF_BLANK_LINE) this.table.add(kindIndexOf(state), column, length, this.line, indent);
    this.start = codes[at - 1] === CARRIAGE_RETURN && codes[at] === LINE_FEED ? at + 1 : at;
    this.line++;
    return true;
  }
}

/** The error for a line that starts with `Action`, and that the grammar refuses. */
export function badAction(words: LineWords): InputError {
  const index = countRightWords(words.list);
  const word = words.list[index];
  const before = words.list[index - 1]?.toLowerCase();
  if (index === 1 || before === "jump") {
    const what = index === 1 ? "the action's column" : "the jump's length";
    if (word === undefined) return words.error(index, "missing-word", `${what} is missing`, ACTION_FORM);
    return words.error(index, "bad-number", `${what} must be a whole number, not ${quote(word)}`, ACTION_FORM);
  }
  if (index === 2 || before === "ramp") {
    const typed = index === 2 ? word : words.rest(2);
    if (typed === undefined)
      return words.error(2, "missing-word", "the action is missing after its column", ACTION_FORM);
    return words.error(2, "unknown-word", `${quote(typed)} is not an action`, suggest(typed, ACTION_KINDS));
  }
  return words.error(index, "extra-word", `unexpected ${quote(word as string)} after the action`, ACTION_FORM);
}
