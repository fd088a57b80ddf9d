import { isBlank, QUOTES } from "@games/core-text";
import type { Entity } from "./entity";

/** What ends a cell. */
export const SEPARATORS = ",;\t\r\n";

// Characters fall into kinds, so that the table is narrow. Each letter of any name, in either case, is one more kind.
const UNSEEN = 0;
const SEPARATOR = 1;
const PADDING = 2;
const JOINER = 3;
const STRANGE = 4;

const LOST = 0;
const START = 1;

/** A cell that names no entity: it has only padding, or else an unknown word. */
export const EMPTY = -1;
export const UNKNOWN = -2;

/**
 * Reads entity names from a text, one cell after another, without making a string of any. It is a trie as a flat
 * table, which takes one look-up for each character.
 *
 *     START ─d─▶ · ─o─▶ · ─t─▶ Dot        padding loops at START, between a name's words, and after it
 */
export class Recogniser {
  /** Where the next cell starts. */
  offset = 0;
  private readonly kinds = new Uint16Array(0x10000);
  private readonly width: number;
  private readonly table: Uint32Array;
  private readonly outcomes: Int32Array;

  constructor(
    private readonly text: string,
    entities: readonly Entity[],
  ) {
    const { kinds } = this;
    const names = entities.map(({ name }) =>
      name.split(/[\s_-]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase()),
    );
    const letters = names.flat().join("");
    let width = STRANGE + 1;
    for (const letter of new Set(letters.split(""))) {
      if (letter.toUpperCase().length === 1) kinds[letter.toUpperCase().charCodeAt(0)] = width;
      kinds[letter.charCodeAt(0)] = width++;
    }
    this.width = width;
    this.table = new Uint32Array((letters.length + 2) * width);
    this.outcomes = new Int32Array(letters.length + 2).fill(UNKNOWN);
    this.outcomes[START] = EMPTY;
    this.table[START * width + PADDING] = START;

    let states = START + 1;
    for (const [index, words] of names.entries()) {
      let state = START;
      for (const word of words) {
        if (state !== START) this.table[state * width + JOINER] = state;
        for (let at = 0; at < word.length; at++) {
          const edge = state * width + (kinds[word.charCodeAt(at)] as number);
          this.table[edge] ||= states++;
          state = this.table[edge];
        }
        this.table[state * width + PADDING] = state;
      }
      this.outcomes[state] = index;
    }
  }

  /** Reads the next cell: its entity's index, `EMPTY` or `UNKNOWN`. Afterwards, `offset` is just past its separator. */
  next(): number {
    const { text, kinds, table, width } = this;
    let state = START;
    let offset = this.offset;
    for (; offset < text.length; offset++) {
      const code = text.charCodeAt(offset);
      const kind = kinds[code] === UNSEEN ? this.classify(code) : (kinds[code] as number);
      if (kind === SEPARATOR) break;
      state = table[state * width + kind] ?? LOST;
    }
    this.offset = offset + 1;
    return this.outcomes[state] as number;
  }

  private classify(code: number): number {
    const character = String.fromCharCode(code);
    let kind = STRANGE;
    if (SEPARATORS.includes(character)) kind = SEPARATOR;
    else if (isPadding(character)) kind = PADDING;
    else if (character === "_" || character === "-") kind = JOINER;
    this.kinds[code] = kind;
    return kind;
  }
}

/** Whether a character may stand around a name. */
export function isPadding(character: string): boolean {
  return isBlank(character.charCodeAt(0)) || QUOTES.includes(character);
}
