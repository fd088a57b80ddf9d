import { isBlank } from "@games/core-text";
import { GO_DOWN, GO_ROUND, GO_UP } from "../rules/participant";

/*
 * The grammar of an action's line, as a state machine in one flat table: a state plus an ASCII code gives the next
 * state. A race can have millions of such lines, and this reads one with a look-up for each character and no string.
 *
 *     START ─a─▶ · … ─n─▶ · ─ ─▶ · ─7─▶ IN_COLUMN ─ ─▶ · ─l─▶ · … ─p─▶ · ─\n─▶ GO_ROUND
 */

const ASCII = 128;
const SPACE = 0x20;

// A line's end leads to a negative number: the move that the line spells, or one of these.
export const JUMP = -4;
export const BLANK_LINE = -5;

/** The line is no action. */
export const STUCK = 0;
/** The states in which a reader has something to note. All later ones, it only passes through. */
export const START: number = ASCII;
export const IN_COLUMN: number = 2 * ASCII;
export const IN_LENGTH: number = 3 * ASCII;

/** Letters may be in any case, and `-` may stand for `_`. A space is one blank or more, and `#` is a whole number. */
const FORMS: readonly (readonly [form: string, outcome: number])[] = [
  ["action # ramp_up", GO_UP],
  ["action # ramp up", GO_UP],
  ["action # ramp_down", GO_DOWN],
  ["action # ramp down", GO_DOWN],
  ["action # loop", GO_ROUND],
  ["action # jump #", JUMP],
];

const SPELLINGS: Readonly<Record<string, string>> = { " ": " \t", "#": "0123456789", _: "_-", "\n": "\r\n" };
const MOST_STATES = 64;

function buildTable(): Int16Array {
  const table = new Int16Array(MOST_STATES * ASCII);
  let newest = IN_LENGTH;
  /** Adds an edge to the given state or a new one, unless it is there already, and returns where it leads. */
  const link = (from: number, symbol: string, to?: number): number => {
    const characters = SPELLINGS[symbol] ?? symbol + symbol.toUpperCase();
    const known = table[from + characters.charCodeAt(0)] as number;
    if (known !== STUCK) return known;
    if (to === undefined) newest += ASCII;
    for (let at = 0; at < characters.length; at++) table[from + characters.charCodeAt(at)] = to ?? newest;
    return to ?? newest;
  };

  link(START, " ", START);
  link(START, "\n", BLANK_LINE);
  for (const [form, outcome] of FORMS) {
    const numbers = [IN_COLUMN, IN_LENGTH];
    let state = START;
    for (const symbol of form) {
      state = link(state, symbol, symbol === "#" ? numbers.shift() : undefined);
      if (symbol === "#" || symbol === " ") link(state, symbol, state);
    }
    const trailing = link(state, " ");
    link(trailing, " ", trailing);
    link(trailing, "\n", outcome);
    link(state, "\n", outcome);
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
    for (let at = 0; at < word.length && state !== STUCK; at++) state = advance(state, word.charCodeAt(at));
    state = advance(state, SPACE);
    if (state === STUCK) return index;
  }
  return words.length;
}
