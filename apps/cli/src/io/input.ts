import { createReadStream, readFileSync, statSync } from "node:fs";
import { attempt, errorFormatter, type InputError, isInputError, printable } from "@games/core-text";
import { decode } from "@games/core-text/decode";
import type { Io } from "./io";
import { BAD_INPUT, Stop } from "./stop";

const MAX_BYTES = 256 * 2 ** 20;

/** An input's text, and the name that error messages give it. */
export class NamedInput {
  /** Writes an error in this text, with its line and a caret. */
  readonly describe: (error: InputError) => string;

  constructor(
    readonly name: string,
    readonly text: string,
  ) {
    this.describe = errorFormatter(name, text);
  }

  /** Does some work on the text, and ends the command if the text is at fault. */
  read<T>(work: (text: string) => T): T {
    const result = attempt(() => work(this.text));
    if (isInputError(result)) throw new Stop(BAD_INPUT, this.describe(result));
    return result;
  }
}

/** Things to answer one by one, and the text that their errors point into. */
export interface Items<Item> {
  readonly input: NamedInput;
  readonly items: Iterable<Item>;
}

function refusal(name: string, message: string, hint: string): Stop {
  return new Stop(BAD_INPUT, `${printable(name)}: ${message}\n${hint}\n`);
}

function tooLarge(name: string): Stop {
  return refusal(name, "the input is over the limit of 256 MiB", "Split it into smaller files.");
}

/** Reads a file, or standard input for none or `-`. */
export async function readInput(file: string | undefined, io: Io): Promise<NamedInput> {
  const isStdin = file === undefined || file === "-";
  const name = isStdin ? "stdin" : file;
  try {
    return new NamedInput(name, decode(isStdin ? await readStdin(io) : await readPath(file)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR")
      throw refusal(name, "no such file", "Check its spelling and its folder.");
    if (code === "EISDIR") throw refusal(name, "this is a folder, not a file", "Name a file inside it.");
    if (code === "EACCES") throw refusal(name, "no permission to read this file", "Check who may read it.");
    throw error;
  }
}

function readStdin(io: Io): Promise<Uint8Array> {
  const stream = io.stdin();
  if (stream !== undefined) return readStream(stream, "stdin");
  throw refusal(
    "games",
    "expected an input, as a file's name or through a pipe",
    "Try a file from examples/, or add --help.",
  );
}

function readPath(path: string): Uint8Array | Promise<Uint8Array> {
  const stats = statSync(path);
  if (stats.size > MAX_BYTES) throw tooLarge(path);
  return stats.isFile() ? readFileSync(path) : readStream(createReadStream(path), path);
}

async function readStream(stream: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge(name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
