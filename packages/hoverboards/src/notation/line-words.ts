import { BLANKS, InputError, type InputErrorCode, type Lines } from "@games/core-text";

const WORD = new RegExp(`[^${BLANKS}]+`, "g");

/** Enough to see a word too many after the longest line, `Action 9 jump 3`. */
const MAX_WORDS = 5;

/** The first few words of the line that a cursor is on. */
export class LineWords {
  readonly list: string[] = [];
  private readonly starts: number[] = [];
  private readonly content: string;

  constructor(private readonly lines: Lines) {
    this.content = lines.content();
    for (const { 0: word, index } of this.content.matchAll(WORD)) {
      this.list.push(word);
      if (this.starts.push(index) === MAX_WORDS) break;
    }
  }

  /** Where in the line a word starts; the line's end if there is no such word. */
  private start(index: number): number {
    return this.starts[index] ?? this.content.length;
  }

  /** A word and the rest of the line. */
  rest(index: number): string {
    return this.content.slice(this.start(index));
  }

  error(index: number, code: InputErrorCode, message: string, hint: string): InputError {
    return new InputError(code, message, { line: this.lines.number, column: this.start(index) + 1, hint });
  }
}
