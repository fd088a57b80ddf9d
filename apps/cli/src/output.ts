import type { Sink } from "./io";

const CHUNK = 2 ** 16;

/** Gathers small pieces of text into large writes. */
export class Output {
  private pending = "";

  constructor(private readonly sink: Sink) {}

  /** Adds text, and returns whether it is time to flush. Awaiting only then keeps millions of lines quick. */
  add(text: string): boolean {
    this.pending += text;
    return this.pending.length >= CHUNK;
  }

  async addAll(pieces: Iterable<string>): Promise<void> {
    for (const piece of pieces) if (this.add(piece)) await this.flush();
  }

  async flush(): Promise<void> {
    const text = this.pending;
    this.pending = "";
    if (text !== "") await this.sink.write(text);
  }
}

/** Writes any amount of text without holding it all. */
export async function writeAll(sink: Sink, pieces: Iterable<string>): Promise<void> {
  const output = new Output(sink);
  await output.addAll(pieces);
  await output.flush();
}

/** One line of JSON. `JSON.stringify` leaves some controls raw, and a terminal would obey them. */
export function jsonLine(value: unknown): string {
  const asEscape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\u007f-\u009f]/g, asEscape)}\n`;
}
