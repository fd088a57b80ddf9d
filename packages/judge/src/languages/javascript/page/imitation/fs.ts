import { Buffer } from "buffer/";
import path from "path-browserify";
import type { Readable, Writable } from "readable-stream";
import { WORKER_FOLDER } from "../../../../hosts/protocol";
import { send } from "../../../../hosts/reporter";
import { createReadable, createWritable, type Data, textOf } from "./streams";
import { nodeError, type System } from "./system";

/** A path, a `file:` URL, or the number of an open file. */
type Target = string | URL | number;
type FileOptions = BufferEncoding | { readonly encoding?: BufferEncoding; readonly fd?: number } | undefined;

interface OpenFile {
  readonly path: string;
  position: number;
}

const STDIN = "/dev/stdin";
const STANDARD_PATHS = [STDIN, "/dev/stdout", "/dev/stderr"];

const encodingOf = (options: FileOptions): BufferEncoding | undefined =>
  typeof options === "string" ? options : options?.encoding;

export function pathOf(target: string | URL): string {
  const isUrl = target instanceof URL || target.startsWith("file:");
  return path.resolve(WORKER_FOLDER, isUrl ? decodeURIComponent(new URL(target).pathname) : target);
}

/** The files of one run, in memory: standard input, the kata's file, and whatever the program writes. */
export class Files {
  private readonly contents = new Map<string, Buffer>();
  private readonly opened: OpenFile[] = STANDARD_PATHS.map((path) => ({ path, position: 0 }));

  constructor(private readonly system: System) {
    const { stdin, files } = system.request;
    for (const [name, text] of Object.entries({ ...files, [STDIN]: stdin }))
      this.contents.set(pathOf(name), Buffer.from(text));
  }

  exists(target: string | URL): boolean {
    return this.contents.has(this.pathOf(target));
  }

  size(target: Target): number {
    return this.contents.get(this.file(target).path)?.length ?? 0;
  }

  open(target: string | URL, flags = "r"): number {
    if (!flags.startsWith("r")) this.write(target, "", flags.startsWith("a"));
    return this.opened.push(this.file(target)) - 1;
  }

  /** Reads on from where the file was left, or from a given position. */
  read(target: Target, length = Infinity, position?: number): Buffer {
    const file = this.file(target);
    const start = position ?? file.position;
    if (file.path === STDIN && start === 0) send({ type: "read-stdin" });
    const bytes = Buffer.from((this.contents.get(file.path) ?? Buffer.alloc(0)).subarray(start, start + length));
    if (position === undefined) file.position += bytes.length;
    return bytes;
  }

  write(target: Target, data: Data, appends = typeof target === "number"): void {
    const name = typeof target === "number" ? this.file(target).path : this.pathOf(target);
    const fd = STANDARD_PATHS.indexOf(name);
    if (fd === 1 || fd === 2) this.system.write(fd, textOf(data));
    else this.contents.set(name, Buffer.from(`${(appends && this.contents.get(name)) || ""}${textOf(data)}`));
  }

  private pathOf(target: string | URL): string {
    const name = pathOf(target);
    return STANDARD_PATHS[Number(/^\/(?:dev|proc\/self)\/fd\/(\d)$/.exec(name)?.[1])] ?? name;
  }

  private file(target: Target): OpenFile {
    if (typeof target === "number") {
      const file = this.opened[target];
      if (file === undefined) throw nodeError("EBADF", "EBADF: bad file descriptor");
      return file;
    }
    const name = this.pathOf(target);
    if (this.contents.has(name) || STANDARD_PATHS.includes(name)) return { path: name, position: 0 };
    throw nodeError("ENOENT", `ENOENT: no such file or directory, open '${target}'`);
  }
}

interface ReadOptions {
  readonly offset?: number;
  readonly length?: number;
  readonly position?: number | null;
}

/** The part of `node:fs` that reads and writes files. */
export function createFs(files: Files, { loop }: System): { readonly promises: object } {
  const stat = (target: Target): object => ({
    size: files.size(target),
    isFile: (): boolean => true,
    isDirectory: (): boolean => false,
    isFIFO: (): boolean => false,
  });
  const operations = {
    readFile: (target: Target, options: FileOptions): Data =>
      encodingOf(options) ? files.read(target).toString(encodingOf(options)) : files.read(target),
    writeFile: (target: Target, data: Data): void => files.write(target, data),
    appendFile: (target: Target, data: Data): void => files.write(target, data, true),
    access: (target: Target): void => void files.size(target),
    realpath: pathOf,
    stat,
    fstat: stat,
    open: (target: string, flags?: string): number => files.open(target, flags),
    close: (): void => {},
    read(fd: number, buffer: Uint8Array, first?: number | ReadOptions, most?: number, from?: number | null): number {
      const options = typeof first === "object" ? first : { offset: first, length: most, position: from };
      const { offset = 0, length = buffer.length - offset, position } = options;
      const bytes = files.read(fd, length, typeof position === "number" && position >= 0 ? position : undefined);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    write(fd: number, data: Data, offset = 0, length = Infinity): number {
      const part = typeof data === "string" ? data : data.subarray(offset, offset + length);
      files.write(fd, part);
      return Buffer.byteLength(textOf(part));
    },
  };
  const createReadStream = (target: string, options?: FileOptions): Readable => {
    let fd = typeof options === "object" ? options.fd : undefined;
    const take = (): Buffer => {
      fd ??= files.open(target);
      return files.read(fd);
    };
    return createReadable(loop, take, encodingOf(options));
  };
  const createWriteStream = (target: string): Writable =>
    createWritable(files.open(target, "w"), files.write.bind(files));

  // Each operation comes in three forms: `readFileSync`, `readFile` with a callback, and `promises.readFile`.
  const promises: Record<string, unknown> = {};
  const forms: Record<string, unknown> = {};
  for (const [name, operation] of Object.entries(operations) as [string, (...args: unknown[]) => unknown][]) {
    const promised = async (...args: unknown[]): Promise<unknown> => {
      await new Promise<void>((resolve) => loop.add(resolve));
      return operation(...args);
    };
    promises[name] = promised;
    forms[`${name}Sync`] = operation;
    forms[name] = (...args: unknown[]): void => {
      const callback = args.pop() as (error: unknown, result?: unknown) => void;
      promised(...args).then((result) => callback(null, result), callback);
    };
  }
  const existsSync = (target: string): boolean => files.exists(target);
  const others = { existsSync, createReadStream, createWriteStream, constants: { F_OK: 0, R_OK: 4 } };
  return { ...forms, ...others, promises };
}
