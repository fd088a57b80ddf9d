import type { Piece, Sink } from "./io";

const CHUNK = 2 ** 16;

/** Gathers small pieces into large writes. */
export class Output {
  private readonly buffer = new Uint8Array(CHUNK);
  private size = 0;
  /** Text that follows the bytes in the buffer. Joining short texts is faster than encoding each one. */
  private text = "";

  constructor(private readonly sink: Sink) {}

  add(piece: Piece): void {
    if (typeof piece === "string") {
      this.text += piece;
      if (this.text.length >= CHUNK) this.flush();
    } else {
      this.addBytes(Buffer.from(this.takeText()));
      this.addBytes(piece);
    }
  }

  flush(): void {
    this.flushBytes();
    if (this.text !== "") this.sink.write(this.takeText());
  }

  private addBytes(bytes: Uint8Array): void {
    if (this.size + bytes.length > CHUNK) this.flushBytes();
    if (bytes.length > CHUNK) {
      this.sink.write(bytes);
    } else {
      this.buffer.set(bytes, this.size);
      this.size += bytes.length;
    }
  }

  private flushBytes(): void {
    if (this.size > 0) this.sink.write(this.buffer.subarray(0, this.size));
    this.size = 0;
  }

  private takeText(): string {
    const { text } = this;
    this.text = "";
    return text;
  }
}

/** Writes any amount of text without holding it all. */
export function writeAll(sink: Sink, pieces: Iterable<string>): void {
  const output = new Output(sink);
  for (const piece of pieces) output.add(piece);
  output.flush();
}

/** One line of JSON. `JSON.stringify` leaves some control characters unescaped, and a terminal would obey them. */
export function jsonLine(value: unknown): string {
  const asEscape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\u007f-\u009f]/g, asEscape)}\n`;
}
