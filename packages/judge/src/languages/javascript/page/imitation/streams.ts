import { Buffer } from "buffer/";
// @ts-expect-error The package has no types.
import libraryProcess from "process/";
import { Readable, Writable } from "readable-stream";
import type { EventLoop } from "../event-loop";

export type Data = string | Uint8Array;

export function textOf(data: Data): string {
  if (typeof data === "string") return data;
  if (data instanceof Uint8Array) return Buffer.from(data).toString();
  throw new TypeError(`The data must be a string or a Buffer, not ${data === null ? data : typeof data}`);
}

/**
 * The streams are Node.js's own code, from a package. It has a `process` of its own, which would schedule work with the
 * browser's timers. This makes it use the run's `nextTick`, and tells it which streams `pipe` must not close.
 */
export function connectStreams({ nextTick, stdout, stderr }: Record<"nextTick" | "stdout" | "stderr", unknown>): void {
  Object.assign(libraryProcess, { nextTick, stdout, stderr });
}

/** `take` gives the next bytes: none at the end, or `undefined` if none will ever come. */
export function createReadable(loop: EventLoop, take: () => Buffer | undefined, encoding?: BufferEncoding): Readable {
  const push = (): void => {
    let bytes: Buffer | undefined;
    try {
      bytes = take();
    } catch (error) {
      stream.destroy(error as Error);
    }
    if (bytes) stream.push(bytes.length > 0 ? bytes : null);
  };
  const stream = new Readable({ encoding, read: () => void loop.add(push) });
  return Object.assign(stream, { close: () => void stream.destroy(), unref: () => stream });
}

/** A stream that hands on each write at once. */
export function createWritable(fd: number, put: (fd: number, data: Data) => void): Writable {
  const stream = new Writable({
    decodeStrings: false,
    write(data: Data, _encoding: string, done: () => void): void {
      put(fd, data);
      done();
    },
  });
  // Programs often pass `write` on without its stream.
  return Object.assign(stream, { fd, write: stream.write.bind(stream), setEncoding: () => stream });
}
