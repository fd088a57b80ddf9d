import type { Position } from "../input/input-error";
import { BYTE_ORDER_MARK, isBlank } from "./characters";

/**
 * A cursor over the lines of a text, whatever their ends: LF, CRLF or CR. It gives offsets, so that a parser can read
 * millions of lines without making a string for each.
 */
export class Lines {
  /** The whole text. */
  readonly text: string;
  /** The current line's number, from 1. */
  number = 0;
  /** The offset at which the current line starts. */
  start = 0;
  /** The offset at which it ends, without any trailing blanks. */
  end = 0;
  private following: number;
  // Where the next LF and CR are. They are kept so that a text with no CR is not searched to its end for every line.
  private feed = -1;
  private carriageReturn = -1;

  constructor(text: string) {
    this.text = text;
    this.following = text.charCodeAt(0) === BYTE_ORDER_MARK ? 1 : 0;
  }

  /** Moves to the next line. Returns false, and stays where it is, if there is none. */
  next(): boolean {
    const { text, following: start } = this;
    if (start > text.length) return false;
    if (this.feed < start) this.feed = this.find("\n");
    if (this.carriageReturn < start) this.carriageReturn = this.find("\r");
    let end = Math.min(this.feed, this.carriageReturn);
    this.following = end + (this.feed === end + 1 && this.feed < text.length ? 2 : 1);
    while (end > start && isBlank(text.charCodeAt(end - 1))) end--;
    this.number++;
    this.start = start;
    this.end = end;
    return true;
  }

  /** Moves to the next line that is not blank. Returns false if there is none. */
  nextFilled(): boolean {
    while (this.next()) if (this.end > this.start) return true;
    return false;
  }

  /** Passes over lines that were read some other way. The next line is the one with this number, at this offset. */
  skipTo(offset: number, number: number): void {
    this.following = offset;
    this.number = number - 1;
  }

  /** The current line, without any trailing blanks. */
  content(): string {
    return this.text.slice(this.start, this.end);
  }

  /** The position of an offset, moving forward to its line if need be. */
  position(offset: number = this.start): Position {
    while ((this.number === 0 || this.following <= offset) && this.next());
    return { line: this.number, column: Math.max(0, offset - this.start) + 1 };
  }

  private find(character: string): number {
    const offset = this.text.indexOf(character, this.following);
    return offset < 0 ? this.text.length : offset;
  }
}
