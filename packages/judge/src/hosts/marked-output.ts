import type { HostMessage } from "./protocol";

type Stream = "stdout" | "stderr";

/** Who hears what a host's process writes. */
export interface OutputReader {
  write(stream: Stream, text: string): void;
  take(message: HostMessage): void;
}

const LINE_END = 10;

/**
 * Splits a host's two streams into the program's output and the messages. A stream that has reached a message waits there
 * for the other, so all that was printed before a message is passed on before it, and nothing that came after.
 */
export class MarkedOutput {
  private readonly unread = { stdout: Buffer.alloc(0), stderr: Buffer.alloc(0) };
  private readonly decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };

  constructor(
    private readonly marker: string,
    private readonly reader: OutputReader,
  ) {}

  add(stream: Stream, chunk: Buffer): void {
    const { unread, marker, reader } = this;
    unread[stream] = Buffer.concat([unread[stream], chunk]);
    for (;;) {
      const [end, otherEnd] = [this.advance("stdout"), this.advance("stderr")];
      if (end === -1 || otherEnd === -1) return;
      const message = JSON.parse(unread.stdout.toString("utf8", marker.length, end));
      [unread.stdout, unread.stderr] = [unread.stdout.subarray(end + 1), unread.stderr.subarray(otherEnd + 1)];
      reader.take(message);
    }
  }

  /** Passes on the last of the output, once the process has ended. */
  close(): void {
    this.advance("stdout", true);
    this.advance("stderr", true);
  }

  /** Passes on a stream's text up to its next message. Gives the place of that message's line end, or -1 if it has not come. */
  private advance(stream: Stream, isClosed = false): number {
    const bytes = this.unread[stream];
    const start = bytes.indexOf(this.marker);
    // The last bytes may be the start of a marker.
    const length = start === -1 ? Math.max(0, bytes.length - (isClosed ? 0 : this.marker.length)) : start;
    const text = this.decoders[stream].decode(bytes.subarray(0, length), { stream: start === -1 && !isClosed });
    if (text !== "") this.reader.write(stream, text);
    this.unread[stream] = bytes.subarray(length);
    return start === -1 ? -1 : this.unread[stream].indexOf(LINE_END);
  }
}
