import type { Sink } from "./io";

const CHUNK = 2 ** 16;

/** Gathers small pieces of text into large writes. */
export class Output {
  private pending = "";

  constructor(private readonly sink: Sink) {}

  add(text: string): void {
    this.pending += text;
    if (this.pending.length >= CHUNK) this.flush();
  }

  flush(): void {
    const text = this.pending;
    this.pending = "";
    if (text !== "") this.sink.write(text);
  }
}

/** Writes any amount of text without holding it all. */
export function writeAll(sink: Sink, pieces: Iterable<string>): void {
  const output = new Output(sink);
  for (const piece of pieces) output.add(piece);
  output.flush();
}

/** One line of JSON. `JSON.stringify` leaves some controls raw, and a terminal would obey them. */
export function jsonLine(value: unknown): string {
  const asEscape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\u007f-\u009f]/g, asEscape)}\n`;
}
