import { isBlank } from "@games/core-text";
import { ACTION_KINDS, type Action } from "../rules/participant";

/*
 * The grammar of an action's line, as a state machine. A race can have millions of such lines, and this reads one with
 * a single table look-up for each character, without making any string. A state is the offset of its row in the table,
 * so `TABLE[state + character]` is the next state. For "Action 7 loop":
 *
 *     START ─A─▶ · … ─n─▶ · ─space─▶ · ─7─▶ IN_COLUMN ─space─▶ · ─l─▶ · … ─p─▶ · ─line end─▶ endOfAction("loop")
 */

const ASCII = 128;
const SPACE = 0x20;

// The final states. They have no row in the table, so they use the numbers below the first row.
/** The line is not an action. */
const REJECTED = 0;
export const END_OF_BLANK_LINE = 1;
const END_OF_FIRST_KIND = 2;

// The states in which a reader counts something: the indent, or a number's digits. The unnamed states come after these.
export const START: number = ASCII;
export const IN_COLUMN: number = 2 * ASCII;
export const IN_LENGTH: number = 3 * ASCII;

export const isUnnamed = (state: number): boolean => state > IN_LENGTH;
export const isFinal = (state: number): boolean => state < START;
/** Whether a whole line has been read, and was an action or blank. */
export const isAccepted = (state: number): boolean => isFinal(state) && state !== REJECTED;

const endOfAction = (kind: Action["kind"]): number => END_OF_FIRST_KIND + ACTION_KINDS.indexOf(kind);
/** For the state at the end of an action's line, the index of its kind in `ACTION_KINDS`. */
export const kindIndexOf = (state: number): number => state - END_OF_FIRST_KIND;

/** Letters may be in any case, and `-` may stand for `_`. A space is one blank or more, and `#` is a whole number. */
const FORMS: readonly (readonly [form: string, kind: Action["kind"]])[] = [
  ["action # ramp_up", "ramp_up"],
  ["action # ramp up", "ramp_up"],
  ["action # ramp_down", "ramp_down"],
  ["action # ramp down", "ramp_down"],
  ["action # loop", "loop"],
  ["action # jump #", "jump"],
];

const SPELLINGS: Readonly<Record<string, string>> = { " ": " \t", "#": "0123456789", _: "_-", "\n": "\r\n" };
const MAX_STATES = 64;

function buildTable(): Int16Array {
  const table = new Int16Array(MAX_STATES * ASCII);
  let newest = IN_LENGTH;
  /** Adds an edge to the given state or a new one, unless it is there already, and returns where it leads. */
  const link = (from: number, symbol: string, to?: number): number => {
    const characters = SPELLINGS[symbol] ?? symbol + symbol.toUpperCase();
    const known = table[from + characters.charCodeAt(0)] as number;
    if (known !== REJECTED) return known;
    if (to === undefined) newest += ASCII;
    for (let at = 0; at < characters.length; at++) table[from + characters.charCodeAt(at)] = to ?? newest;
    return to ?? newest;
  };

  link(START, " ", START);
  link(START, "\n", END_OF_BLANK_LINE);
  for (const [form, kind] of FORMS) {
    const numbers = [IN_COLUMN, IN_LENGTH];
    let state = START;
    for (const symbol of form) {
      state = link(state, symbol, symbol === "#" ? numbers.shift() : undefined);
      if (symbol === "#" || symbol === " ") link(state, symbol, state);
    }
    const trailing = link(state, " ");
    link(trailing, " ", trailing);
    link(trailing, "\n", endOfAction(kind));
    link(state, "\n", endOfAction(kind));
  }
  return table;
}

const TABLE = /* @__PURE__ */ buildTable();

/** The state after one more character. */
export function advance(state: number, code: number): number {
  return TABLE[state + (code < ASCII ? code : isBlank(code) ? SPACE : 0)] as number;
}

/** How many of a line's words are right for an action, before the first that is wrong. */
export function countRightWords(words: readonly string[]): number {
  let state = START;
  for (const [index, word] of words.entries()) {
    for (let at = 0; at < word.length && state !== REJECTED; at++) state = advance(state, word.charCodeAt(at));
    state = advance(state, SPACE);
    if (state === REJECTED) return index;
  }
  return words.length;
}
