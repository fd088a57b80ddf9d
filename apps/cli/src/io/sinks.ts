import { fstatSync, writeSync } from "node:fs";
import type { Piece, Sink } from "./io";
import { OK, Stop } from "./stop";

const encoder = new TextEncoder();
const buffer = new Uint8Array(2 ** 17);

function writeBytes(fd: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(fd, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A failure to write to standard error is ignored. If the reader of the answer has gone, the command ends.
      if (fd === 2 && code !== "EAGAIN") return;
      if (code === "EPIPE" || code === "ECONNRESET") throw new Stop(OK);
      if (code !== "EAGAIN") throw error;
      // The pipe is full and non-blocking, so wait a millisecond and try again.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function writeText(fd: number, text: string): void {
  for (let rest = text; rest !== ""; ) {
    const { read, written } = encoder.encodeInto(rest, buffer);
    writeBytes(fd, buffer.subarray(0, written));
    rest = rest.slice(read);
  }
}

/** Setting up `process.stdout` takes longer than a small answer does, so only a terminal gets it. */
export function openSink(fd: number, stream: () => NodeJS.WriteStream): Sink {
  if (fstatSync(fd).isCharacterDevice() && stream().isTTY) {
    // Writes fail once the terminal has closed. The SIGHUP that comes with that ends the command.
    stream().on("error", () => {});
    const colour = !process.env.NO_COLOR && process.env.TERM !== "dumb";
    return {
      isTerminal: true,
      colour,
      get columns(): number {
        return stream().columns || 80;
      },
      get rows(): number {
        return stream().rows || 24;
      },
      // The stream may hold on to what it is given, so bytes are copied.
      write: (piece: Piece): void => void stream().write(Buffer.from(piece)),
    };
  }
  const write = (piece: Piece): void => (typeof piece === "string" ? writeText(fd, piece) : writeBytes(fd, piece));
  return { isTerminal: false, colour: false, columns: 80, write };
}
