import { InputError, isBlank, type Lines } from "@games/core-text";

const ZERO = "0".charCodeAt(0);
const CAPITAL_A = "A".charCodeAt(0);
const CAPITAL_Z = "Z".charCodeAt(0);
const TO_LOWER_CASE = 0x20;

/** Reads the words of the current line in place: a race can have millions, and few of them need to be strings. */
export class Words {
  /** Where the current word starts; the line's end if there is none left. */
  offset = 0;

  constructor(private readonly lines: Lines) {}

  /** Moves to the first word of the next line that is not blank. */
  nextLine(): boolean {
    const found = this.lines.nextFilled();
    this.restart();
    return found;
  }

  /** Moves to the first word of the current line. */
  restart(): void {
    this.skipTo(this.lines.start);
  }

  atEnd(): boolean {
    return this.offset === this.lines.end;
  }

  /** Passes the current word if it is `keyword`, which is in lower case, in any case. */
  accept(keyword: string): boolean {
    const { text } = this.lines;
    const { offset } = this;
    if (offset + keyword.length > this.lines.end) return false;
    for (let index = 0; index < keyword.length; index++) {
      let code = text.charCodeAt(offset + index);
      if (code >= CAPITAL_A && code <= CAPITAL_Z) code += TO_LOWER_CASE;
      if (code !== keyword.charCodeAt(index)) return false;
    }
    return this.endWord(offset + keyword.length);
  }

  /** Passes the current word and returns its value if it is all digits; else returns -1. Huge numbers are capped. */
  number(): number {
    const { text, end } = this.lines;
    let value = 0;
    let offset = this.offset;
    for (; offset < end; offset++) {
      const digit = text.charCodeAt(offset) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (offset === this.offset || !this.endWord(offset)) return -1;
    return Math.min(value, Number.MAX_SAFE_INTEGER);
  }

  /** The current word, without passing it. */
  peek(): string {
    const { text, end } = this.lines;
    let offset = this.offset;
    while (offset < end && !isBlank(text.charCodeAt(offset))) offset++;
    return text.slice(this.offset, offset);
  }

  /** The rest of the line. */
  rest(): string {
    return this.lines.text.slice(this.offset, this.lines.end);
  }

  /** An error at the current word. */
  error(code: string, message: string, hint: string): InputError {
    return new InputError(code, message, { ...this.lines.position(this.offset), hint });
  }

  private endWord(offset: number): boolean {
    const isEnd = offset === this.lines.end || isBlank(this.lines.text.charCodeAt(offset));
    if (isEnd) this.skipTo(offset);
    return isEnd;
  }

  private skipTo(from: number): void {
    const { text, end } = this.lines;
    let offset = from;
    while (offset < end && isBlank(text.charCodeAt(offset))) offset++;
    this.offset = offset;
  }
}
