import type { Sink } from "../io/io";

const CLEAR_LINE = "\r\x1b[2K";

/** A line of progress: rewritten in place on a terminal, and in a log added only every few seconds. */
export class Progress {
  private last = performance.now();

  constructor(private readonly sink: Sink) {}

  show(text: string): void {
    const { isTerminal, columns } = this.sink;
    if (performance.now() - this.last < (isTerminal ? 80 : 2000)) return;
    this.last = performance.now();
    this.sink.write(isTerminal ? CLEAR_LINE + text.slice(0, columns - 1) : `${text}\n`);
  }

  clear(): void {
    if (this.sink.isTerminal) this.sink.write(CLEAR_LINE);
  }
}
