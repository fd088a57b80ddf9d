import { readdirSync, realpathSync } from "node:fs";
import { extname, join } from "node:path";
import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import { type NamedInput, readInput } from "../../io/input";
import type { Io } from "../../io/io";
import { isFile, isFolder } from "../../io/paths";
import { usageError } from "../../io/stop";

const INPUT_EXTENSIONS = [".in", ".inp"];
const ANSWER_EXTENSIONS = [".ans", ".out", ".cor"];
const NOTE_EXTENSIONS = [".md", ".yaml", ".yml"];

export interface CaseFile {
  readonly source: NamedInput;
  /** How many cases it holds. */
  readonly count: number;
}

/** Where one of the user's cases comes from. */
export interface CaseOrigin {
  readonly input: string;
  readonly file: CaseFile;
  /** Its place in that file, from 1. */
  readonly number: number;
}

/** The user's own cases, from `--cases`. */
export class OwnCases implements Iterable<string> {
  readonly length: number;

  private constructor(
    private readonly kata: Kata,
    readonly files: readonly CaseFile[],
  ) {
    this.length = files.reduce((sum, { count }) => sum + count, 0);
  }

  /** Reads a file, or a folder's inputs. Every case must be legal. */
  static async read(path: string, kata: Kata, io: Io): Promise<OwnCases> {
    const paths = isFolder(path) ? inputFiles(path) : [path];
    const files: CaseFile[] = [];
    for (const each of paths) {
      const source = await readInput(each, io);
      files.push({ source, count: source.read((text) => kata.cases(text)).length });
    }
    const cases = new OwnCases(kata, files);
    if (cases.length > 0) return cases;
    throw usageError(`${printable(path)} holds no inputs`, "Put files such as 1.in there.");
  }

  /**
   * The cases of one file can share a long text, such as a level, but the engine copies it for each case that is read.
   * To save that memory, a case is dropped here once it has been handed out.
   */
  *[Symbol.iterator](): Iterator<string> {
    for (const { source } of this.files) {
      const waiting = this.kata.cases(source.text).toReversed();
      while (waiting.length > 0) yield waiting.pop() as string;
    }
  }

  origin(index: number): CaseOrigin | undefined {
    let rest = index;
    for (const file of this.files) {
      if (rest < file.count)
        return { input: this.kata.cases(file.source.text)[rest] as string, file, number: rest + 1 };
      rest -= file.count;
    }
    return undefined;
  }
}

/** The `.ans`, `.out` and `.cor` files beside an input. */
export function answerFiles(input: string): string[] {
  const extension = extname(input);
  const stem = input.slice(0, input.length - extension.length);
  const isUpperCase = extension !== extension.toLowerCase();
  const paths = ANSWER_EXTENSIONS.map((each) => stem + (isUpperCase ? each.toUpperCase() : each));
  return paths.filter((path) => path !== input && isFile(path));
}

/** A folder's `.in` and `.inp` files, at any depth; or, if it has none, all but its answers and notes. */
function inputFiles(folder: string): string[] {
  const files = visibleFiles(folder, new Set()).sort(new Intl.Collator("en", { numeric: true }).compare);
  const inputs = files.filter((path) => hasExtension(path, INPUT_EXTENSIONS));
  if (inputs.length > 0) return inputs;
  return files.filter((path) => !hasExtension(path, [...ANSWER_EXTENSIONS, ...NOTE_EXTENSIONS]));
}

/** Symbolic links are followed, but no folder is read twice, because a link can lead in a circle. */
function visibleFiles(folder: string, seen: Set<string>): string[] {
  const real = realpathSync(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  return readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(path) ? visibleFiles(path, seen) : [path].filter(isFile)));
}

function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.includes(extname(path).toLowerCase());
}
