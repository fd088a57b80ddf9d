#!/usr/bin/env node
import { createReadStream, fstatSync, openSync, writeSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { INTERRUPTED, type Io, OK, type Piece, type Sink, Stop, type Terminal } from "./io";
import { run } from "./run";

const SIGNALS = { SIGINT: INTERRUPTED, SIGHUP: 129, SIGTERM: 143 };

const encoder = new TextEncoder();
const buffer = new Uint8Array(2 ** 17);

function writeBytes(fd: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(fd, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // With nobody left to read the answer, the work is over. Notes and errors that cannot be written change nothing.
      if (fd === 2 && code !== "EAGAIN") return;
      if (code === "EPIPE" || code === "ECONNRESET") throw new Stop(OK);
      if (code !== "EAGAIN") throw error;
      // The pipe is full, and was handed over in a mode that does not wait.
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
function sink(fd: number, stream: () => NodeJS.WriteStream): Sink {
  if (fstatSync(fd).isCharacterDevice() && stream().isTTY) {
    const colour = !process.env.NO_COLOR && process.env.TERM !== "dumb";
    return {
      isTerminal: true,
      colour,
      columns: stream().columns || 80,
      // The stream may hold on to what it is given, so bytes are copied.
      write: (piece: Piece): void => void stream().write(Buffer.from(piece)),
    };
  }
  const write = (piece: Piece): void => (typeof piece === "string" ? writeText(fd, piece) : writeBytes(fd, piece));
  return { isTerminal: false, colour: false, columns: 80, write };
}

let stderr: Sink | undefined;

const io: Io = {
  stdout: sink(1, () => process.stdout),
  get stderr(): Sink {
    stderr ??= sink(2, () => process.stderr);
    return stderr;
  },
  stdin(): AsyncIterable<Uint8Array> | undefined {
    const stats = fstatSync(0);
    // Given a folder, `process.stdin` would pass for an empty file.
    if (stats.isFile() || stats.isDirectory()) return createReadStream("", { fd: 0, highWaterMark: 2 ** 20 });
    return process.stdin.isTTY ? undefined : process.stdin;
  },
  async terminal(): Promise<Terminal | undefined> {
    if (!io.stdout.isTerminal) return undefined;
    const { ReadStream, isatty } = await import("node:tty");
    try {
      return {
        keyboard: isatty(0) ? process.stdin : new ReadStream(openSync("/dev/tty", "r")),
        screen: process.stdout,
      };
    } catch {
      return undefined;
    }
  },
  interruption(): AbortSignal {
    const controller = new AbortController();
    for (const [name, status] of Object.entries(SIGNALS)) process.on(name, () => controller.abort(new Stop(status)));
    return controller.signal;
  },
  get name(): string {
    const script = process.argv[1] ?? "";
    const isInstalled = basename(script) !== "games" || /^\.?bin$/.test(basename(dirname(script)));
    const path = relative(".", script);
    return isInstalled ? "games" : path.startsWith(".") ? path : `./${path}`;
  },
};

run(process.argv.slice(2), io).then((status) => {
  process.exitCode = status;
});
