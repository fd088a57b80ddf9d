import type { LogEnds } from "./protocol";

const HEAD_LENGTH = 4096;
const TAIL_LENGTH = 16_384;

/** What a run writes to standard error. Of a long log, it keeps the start and the end. */
export class Log {
  private head = "";
  private leftOut = 0;
  private tail = "";

  get ends(): LogEnds {
    this.trim();
    return { head: this.head, leftOut: this.leftOut, tail: this.tail };
  }

  add(text: string): void {
    const room = HEAD_LENGTH - this.head.length;
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    if (this.tail.length > 2 * TAIL_LENGTH) this.trim();
  }

  /** Adds what another log has kept. */
  append({ head, leftOut, tail }: LogEnds): void {
    this.add(head);
    if (leftOut > 0) [this.leftOut, this.tail] = [this.leftOut + this.tail.length + leftOut, ""];
    this.add(tail);
  }

  toString(): string {
    const { head, leftOut, tail } = this.ends;
    return leftOut === 0
      ? head + tail
      : `${head}\n(characters left out here: ${leftOut.toLocaleString("en")})\n${tail}`;
  }

  private trim(): void {
    this.leftOut += Math.max(0, this.tail.length - TAIL_LENGTH);
    this.tail = this.tail.slice(-TAIL_LENGTH);
  }
}
