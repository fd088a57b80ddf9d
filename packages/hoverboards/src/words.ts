import { characterCodes, InputError, isBlank, type Lines } from "@games/core-text";

/** Numbers are capped here. No text has room for a map so wide or so high, so any larger one means the same. */
export const HUGE = 2_000_000_000;

// The keywords as a trie in one flat table: a state plus an ASCII code gives the next state. State 0 is for any other
// word, and a keyword is known by the state that it ends in.
const ASCII = 128;
const TRIE = new Uint16Array(64 * ASCII);
/** What {@link Words.kind} is at the end of a line, and for a whole number. */
export const NO_WORD = ASCII;
export const NUMBER = 2 * ASCII;
let newest = NUMBER;

const ZERO = 0x30;
for (const state of [NO_WORD, NUMBER]) TRIE.fill(NUMBER, state + ZERO, state + ZERO + 10);

/** Adds a keyword, in any case and with `-` for `_`. Returns what {@link Words.kind} is for it. */
export function keyword(word: string): number {
  return [...word].reduce((state, letter) => {
    if (TRIE[state + letter.charCodeAt(0)] === 0) {
      newest += ASCII;
      for (const form of [letter, letter === "_" ? "-" : letter.toUpperCase()])
        TRIE[state + form.charCodeAt(0)] = newest;
    }
    return TRIE[state + letter.charCodeAt(0)] as number;
  }, NO_WORD);
}

/** A cursor over the words of each line. A race can have millions, so a word becomes a string only for an error. */
export class Words {
  /** Where the current word starts; the line's end if there is none left. */
  start = 0;
  /** `NO_WORD`, `NUMBER`, a keyword's own value, or something else. */
  kind: number = NO_WORD;
  private end = 0;
  private readonly codes: Uint8Array | Uint16Array;

  constructor(private readonly lines: Lines) {
    this.codes = characterCodes(lines.text);
  }

  /** Moves to the first word of the next line that is not blank. */
  nextLine(): boolean {
    const found = this.lines.nextFilled();
    this.end = this.lines.start;
    this.next();
    return found;
  }

  /** Moves to the line's next word, and returns its kind. */
  next(): number {
    const { codes } = this;
    const { end } = this.lines;
    let start = this.end;
    let offset = start;
    let state = NO_WORD;
    for (; offset < end; offset++) {
      const code = codes[offset] as number;
      if (code > 0x20 && code < ASCII) state = TRIE[state + code] as number;
      else if (!isBlank(code)) state = 0;
      else if (offset > start) break;
      else start++;
    }
    this.start = start;
    this.end = offset;
    this.kind = state;
    return state;
  }

  /** The current word's value, if it is a `NUMBER`. */
  number(): number {
    let value = 0;
    for (let offset = this.start; offset < this.end; offset++) {
      if (value >= HUGE / 10) return HUGE;
      value = value * 10 + (this.codes[offset] as number) - ZERO;
    }
    return value;
  }

  /** The current word. */
  word(): string {
    return this.lines.text.slice(this.start, this.end);
  }

  /** The current word and the rest of the line. */
  rest(): string {
    return this.lines.text.slice(this.start, this.lines.end);
  }

  /** An error at the current word, or at another offset in its line. */
  error(code: string, message: string, hint: string, offset: number = this.start): InputError {
    return new InputError(code, message, { ...this.lines.position(offset), hint });
  }
}
