import { InputError, isBlank, Lines, type Position, quote } from "@games/core-text";

/** A part of a text, by its offsets. `end` is just past it. */
export interface TextRange {
  readonly start: number;
  readonly end: number;
}

const PUNCTUATION = "[]{}(),:;=";
const ENDS_A_WORD = `${PUNCTUATION}"'`;
const LINE_END = /[\r\n]|$/g;
const CLOSING_QUOTE: Readonly<Record<string, string>> = { '"': '"', "'": "'", "“": "”", "‘": "’" };

/**
 * The tokens of JSON and of a JavaScript call, each with its place, without comments. `JSON.parse` will not do:
 * it cannot read the statement's call, and cannot say where an unknown cell is.
 */
export class Tokens {
  /** The current token as typed; empty at the end of the text. */
  token = "";
  /** Where it starts. */
  offset = 0;
  /** Where the token before it ends. */
  previousEnd = 0;
  private readonly lines: Lines;

  constructor(
    private readonly text: string,
    offset: number,
  ) {
    this.lines = new Lines(text);
    this.offset = offset;
    this.advance();
  }

  advance(): void {
    const { text } = this;
    this.previousEnd = this.offset + this.token.length;
    const start = this.skipGap(this.previousEnd);
    this.offset = start;
    const first = text.charAt(start);
    const closing = CLOSING_QUOTE[first];
    let end = start + 1;
    if (closing !== undefined) {
      for (; text[end] !== closing; end += text[end] === "\\" ? 2 : 1) {
        if (end >= text.length || text[end] === "\n" || text[end] === "\r")
          throw this.error("this quote is not closed");
      }
      end++;
    } else if (first === "=" && text[end] === ">") {
      end++;
    } else if (!PUNCTUATION.includes(first)) {
      while (end < text.length && this.skipGap(end) === end && !ENDS_A_WORD.includes(text.charAt(end))) end++;
    }
    this.token = text.slice(start, end);
  }

  /** The token after the current one. */
  peek(): string {
    return new Tokens(this.text, this.offset + this.token.length).token;
  }

  /** The text between the quotes of the current token, which is a string. */
  insideQuotes(): TextRange {
    return { start: this.offset + 1, end: this.offset + this.token.length - 1 };
  }

  /** Passes the current token if it is `token`. */
  accept(token: string): boolean {
    const found = this.token === token;
    if (found) this.advance();
    return found;
  }

  expect(token: string): void {
    if (!this.accept(token)) throw this.unexpected(`"${token}"`);
  }

  /** Reads items separated by commas, from the bracket `open` to the bracket `close`. */
  list(open: string, close: string, readItem: () => void): void {
    this.expect(open);
    while (!this.accept(close)) {
      readItem();
      if (!this.accept(",") && this.token !== close) throw this.unexpected(`"," or "${close}"`);
    }
  }

  isString(): boolean {
    return CLOSING_QUOTE[this.token.charAt(0)] !== undefined;
  }

  /** Reads a string, which the error calls `what` if it is missing. */
  string(what: string): string {
    if (!this.isString()) throw this.unexpected(`${what} in quotes`);
    let value = this.token.slice(1, -1);
    try {
      if (value.includes("\\")) value = JSON.parse(`"${value}"`);
    } catch {
      throw this.error("this text has a backslash that JSON does not allow");
    }
    this.advance();
    return value;
  }

  /** Passes a value of any kind, however deeply nested. */
  skipValue(): void {
    let depth = 0;
    do {
      if (this.token === "" || (depth === 0 && "]},:".includes(this.token))) throw this.unexpected("a value");
      if (this.token === "[" || this.token === "{") depth++;
      if (this.token === "]" || this.token === "}") depth--;
      this.advance();
    } while (depth > 0);
  }

  /** The position of an offset. Asking in the order of the text costs one pass in all. */
  position(offset: number): Position {
    return (offset < this.lines.start ? new Lines(this.text) : this.lines).position(offset);
  }

  unexpected(expected: string): InputError {
    if (this.token === "") return this.error(`expected ${expected}, but the input ends`, this.previousEnd);
    return this.error(`expected ${expected}, not ${quote(this.isString() ? this.token.slice(1, -1) : this.token)}`);
  }

  error(message: string, offset: number = this.offset): InputError {
    return new InputError("bad-json", message, {
      ...this.position(offset),
      hint: 'The JSON form is {"level": [[" ", "°", " "], ["_", "!", "_"]], "inputs": "J"}',
    });
  }

  /** The first offset from `start` that is not in white space or a comment. `#` starts one in the kata's Python form. */
  private skipGap(start: number): number {
    const { text } = this;
    let offset = start;
    while (offset < text.length) {
      const character = text[offset];
      if (character === "\n" || character === "\r" || isBlank(text.charCodeAt(offset))) offset++;
      else if (character === "#" || (character === "/" && text[offset + 1] === "/")) {
        LINE_END.lastIndex = offset;
        offset = LINE_END.exec(text)?.index ?? text.length;
      } else break;
    }
    return offset;
  }
}
