import { Buffer } from "buffer/";
import { EventEmitter } from "events/";
import type { EventLoop } from "../event-loop";

export type Data = string | Uint8Array;
type Encoding = Parameters<Buffer["toString"]>[0];
type Listener = Parameters<EventEmitter["on"]>[1];

export function textOf(data: Data): string {
  if (typeof data === "string") return data;
  if (data instanceof Uint8Array) return Buffer.from(data).toString();
  throw new TypeError(`The data must be a string or a Buffer, not ${data === null ? data : typeof data}`);
}

export function decoded(bytes: Buffer, encoding: string | undefined): string | Buffer {
  return encoding ? bytes.toString(encoding as Encoding) : bytes;
}

/** A stream that gives all its bytes in one chunk, as Node.js does for a small file. */
export class Readable extends EventEmitter {
  readonly fd = 0;
  private unread: Buffer | undefined;
  private isFlowing: boolean | undefined;
  private hasEnded = false;

  /** @param take - Gives the bytes, or `undefined` if none will ever come. */
  constructor(
    private readonly loop: EventLoop,
    private readonly take: () => Buffer | undefined,
    private encoding?: string,
  ) {
    super();
  }

  override on(event: string, listener: Listener): this {
    super.on(event, listener);
    if (event === "data" && this.isFlowing !== false) this.resume();
    if (event === "readable") this.later(() => this.emit("readable"));
    return this;
  }

  override addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  setEncoding(encoding = "utf8"): this {
    this.encoding = encoding;
    return this;
  }

  read(size = Infinity): string | Buffer | null {
    const chunk = this.unread?.subarray(0, size);
    if (this.unread === undefined || chunk === undefined) return null;
    this.unread = Buffer.from(this.unread.subarray(chunk.length));
    if (this.unread.length === 0) this.loop.add(() => this.end());
    return chunk.length === 0 ? null : decoded(Buffer.from(chunk), this.encoding);
  }

  resume(): this {
    this.isFlowing = true;
    this.later(() => {
      const chunk = this.isFlowing ? this.read() : null;
      if (chunk !== null) this.emit("data", chunk);
    });
    return this;
  }

  pause(): this {
    this.isFlowing = false;
    return this;
  }

  destroy(): this {
    this.hasEnded = true;
    return this.pause();
  }

  close(): void {
    this.destroy();
  }

  unref(): this {
    return this;
  }

  pipe(destination: Writable): Writable {
    this.on("data", (chunk) => destination.write(chunk));
    return destination;
  }

  async *[Symbol.asyncIterator](): AsyncIterator<string | Buffer> {
    const chunks: (string | Buffer)[] = [];
    await new Promise((resolve, reject) =>
      this.on("data", (chunk) => chunks.push(chunk))
        .on("end", resolve)
        .on("error", reject)
        .resume(),
    );
    yield* chunks;
  }

  async toArray(): Promise<(string | Buffer)[]> {
    const chunks: (string | Buffer)[] = [];
    for await (const chunk of this) chunks.push(chunk);
    return chunks;
  }

  private later(callback: () => void): void {
    this.loop.add(() => {
      try {
        this.unread ??= this.take();
      } catch (error) {
        this.emit("error", error);
        return;
      }
      callback();
    });
  }

  private end(): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.emit("end");
    this.emit("close");
  }
}

/** A stream that hands on each write at once. */
export class Writable extends EventEmitter {
  constructor(
    private readonly loop: EventLoop,
    private readonly put: (data: Data) => void,
    readonly fd?: number,
  ) {
    super();
  }

  // This is often passed on without its stream.
  readonly write = (data: Data, ...rest: unknown[]): boolean => {
    this.put(data);
    const callback = rest.at(-1);
    if (typeof callback === "function") this.loop.add(() => callback());
    return true;
  };

  end(...args: unknown[]): this {
    this.write(typeof args[0] === "function" ? "" : ((args[0] as Data) ?? ""), ...args);
    return this;
  }

  setDefaultEncoding(): this {
    return this;
  }

  setEncoding(): this {
    return this;
  }

  cork(): void {}

  uncork(): void {}
}
