import { BLANKS, characterCodes, QUOTES } from "@games/core-text";
import type { Entity } from "./entity";

// Characters fall into kinds, so that the table is narrow. Kind 0 is any other character, and each letter of any name,
// in either case, is one more kind.
const PADDING = 1;
const JOINER = 2;
const SEPARATOR = 3;
const KINDS: readonly (readonly [characters: string, kind: number])[] = [
  [BLANKS + QUOTES, PADDING],
  ["_-", JOINER],
  [",;\t\r\n", SEPARATOR],
];

// A separator leads to a negative number, which ends the cell: one of these, or an entity's index counted down from them.
const EMPTY = -1;
const UNKNOWN = -2;
const FIRST_ENTITY = -3;

const COMMA = Uint8Array.of(0x2c);

/** The text is read in pieces, which lets the engine optimise the inner loop as a function of its own. */
const PIECE = 8192;

/** What a reading found, and the cell at which it stopped if it stopped early. */
export interface Cells {
  readonly count: number;
  readonly isUnknown: boolean;
  readonly start: number;
  readonly end: number;
}

/**
 * Reads entity names from a text without making a string of any. It is a trie as a flat table, with a row for each
 * state and a column for each kind of character, so a character costs one look-up. Row 0 is for words that are no name.
 *
 *     start ─d─▶ · ─o─▶ · ─t─▶ · ─,─▶ Dot        padding loops at the start, between a name's words, and after it
 */
export class Recogniser {
  private readonly codes: Uint8Array | Uint16Array;
  private readonly kinds = new Uint16Array(0x10000);
  private readonly table: Int32Array;
  private readonly start: number;
  private state = 0;
  private count = 0;

  constructor(text: string, entities: readonly Entity[]) {
    this.codes = characterCodes(text);
    const { kinds } = this;
    const names = entities.map(({ name }) =>
      name.split(/[\s_-]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase()),
    );
    const letters = names.flat().join("");
    for (const [characters, kind] of KINDS) for (const character of characters) kinds[character.charCodeAt(0)] = kind;
    let width = SEPARATOR + 1;
    for (const letter of new Set(letters.split(""))) {
      if (letter.toUpperCase().length === 1) kinds[letter.toUpperCase().charCodeAt(0)] = width;
      kinds[letter.charCodeAt(0)] = width++;
    }
    const table = new Int32Array((letters.length + 2) * width);
    for (let state = 0; state < table.length; state += width) table[state + SEPARATOR] = UNKNOWN;
    const start = width;
    table[start + SEPARATOR] = EMPTY;
    table[start + PADDING] = start;

    let newest = start;
    for (const [index, words] of names.entries()) {
      let state = start;
      for (const word of words) {
        if (state !== start) table[state + JOINER] = state;
        for (let at = 0; at < word.length; at++) {
          const edge = state + (kinds[word.charCodeAt(at)] as number);
          if (table[edge] === 0) table[edge] = newest += width;
          state = table[edge] as number;
        }
        table[state + PADDING] = state;
      }
      table[state + SEPARATOR] = FIRST_ENTITY - index;
    }
    this.table = table;
    this.start = start;
  }

  /** Writes the index of each entity between two offsets into `found`. It stops early if that fills or a cell is unknown. */
  read(from: number, to: number, found: Uint16Array): Cells {
    this.state = this.start;
    this.count = 0;
    let end = from;
    while (end < to && this.state >= 0) end = this.scan(this.codes, end, Math.min(end + PIECE, to), found);
    // The end of the range ends a cell, as a separator would.
    if (this.state >= 0) this.scan(COMMA, 0, 1, found);
    let start = end;
    while (start > from && this.kinds[this.codes[start - 1] as number] !== SEPARATOR) start--;
    return { count: this.count, isUnknown: this.state === UNKNOWN, start, end };
  }

  /** Returns where it stopped. If that is early, it is on a separator, and `state` is negative. */
  private scan(codes: Uint8Array | Uint16Array, from: number, to: number, found: Uint16Array): number {
    const { kinds, table, start } = this;
    let { state, count } = this;
    let at = from;
    for (; at < to; at++) {
      state = table[state + (kinds[codes[at] as number] as number)] as number;
      if (state >= 0) continue;
      if (state <= FIRST_ENTITY) found[count++] = FIRST_ENTITY - state;
      if (state === UNKNOWN || count === found.length) break;
      state = start;
    }
    this.state = state;
    this.count = count;
    return at;
  }
}

/** Whether a character may stand around a name. */
export function isPadding(character: string): boolean {
  return (BLANKS + QUOTES).includes(character);
}
