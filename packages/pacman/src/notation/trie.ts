import { BLANKS, QUOTES } from "@games/core-text";
import { ENTITIES, type Entity } from "../rules/entities";

// Characters fall into kinds, so that the table is narrow. Kind 0 is any other character, and each letter of any name,
// in either case, is one more kind.
const BLANK = 1;
const QUOTE = 2;
const EQUALS = 3;
const JOINER = 4;
export const SEPARATOR = 5;

/** A spreadsheet keeps a cell as text by exporting it as a formula: `="Dot"`. */
export const FORMULA = "=";

const KINDS: readonly (readonly [characters: string, kind: number])[] = [
  [BLANKS, BLANK],
  [QUOTES, QUOTE],
  [FORMULA, EQUALS],
  ["_-", JOINER],
  [",;\t\r\n", SEPARATOR],
];

// A separator leads to a negative number, which ends the cell: one of these, or an entity's index counted down from them.
const EMPTY = -1;
export const UNKNOWN = -2;
export const FIRST_ENTITY = -3;

/**
 * Entities' names as a flat table, with a row for each state and a column for each kind of character. Row 0 is for words
 * that are not a name.
 *
 *     start ─d─▶ · ─o─▶ · ─t─▶ · ─,─▶ Dot        padding loops at the start, between a name's words, and after it
 */
export interface Trie {
  /** The kind of each character code. */
  readonly kinds: Uint16Array;
  /** A state plus a kind gives the next state. */
  readonly table: Int32Array;
  readonly start: number;
}

let kataTrie: Trie | undefined;

/** The table for the kata's own entities is built once, because a check parses hundreds of tiny cases. */
export function trieFor(entities: readonly Entity[]): Trie {
  if (entities !== ENTITIES) return buildTrie(entities);
  kataTrie ??= buildTrie(entities);
  return kataTrie;
}

function buildTrie(entities: readonly Entity[]): Trie {
  const kinds = new Uint16Array(0x10000);
  const names = entities.map(({ name }) => name.split(/[\s_-]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase()));
  const letters = names.flat().join("");
  for (const [characters, kind] of KINDS) for (const character of characters) kinds[character.charCodeAt(0)] = kind;
  let width = SEPARATOR + 1;
  for (const letter of new Set(letters.split(""))) {
    if (letter.toUpperCase().length === 1) kinds[letter.toUpperCase().charCodeAt(0)] = width;
    kinds[letter.charCodeAt(0)] = width++;
  }
  const table = new Int32Array((letters.length + 3) * width);
  for (let state = 0; state < table.length; state += width) table[state + SEPARATOR] = UNKNOWN;
  const start = width;
  table[start + SEPARATOR] = EMPTY;
  const allowPadding = (state: number): void => {
    table[state + BLANK] = state;
    table[state + QUOTE] = state;
  };
  allowPadding(start);
  const afterEquals = start + width;
  table[start + EQUALS] = afterEquals;
  table[afterEquals + QUOTE] = start;

  let newest = afterEquals;
  for (const [index, words] of names.entries()) {
    let state = start;
    for (const word of words) {
      if (state !== start) table[state + JOINER] = state;
      for (let at = 0; at < word.length; at++) {
        const edge = state + (kinds[word.charCodeAt(at)] as number);
        if (table[edge] === 0) table[edge] = newest += width;
        state = table[edge] as number;
      }
      allowPadding(state);
    }
    table[state + SEPARATOR] = FIRST_ENTITY - index;
  }
  return { kinds, table, start };
}

/** Whether a character may stand around a name. */
export function isPadding(character: string): boolean {
  return (BLANKS + QUOTES).includes(character);
}
