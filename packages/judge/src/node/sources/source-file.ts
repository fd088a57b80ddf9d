import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { InputError, printable } from "@games/core-text";
import { decode } from "@games/core-text/decode";
import { holdsPackages } from "../files/list";

/** One of a program's files, as it was when the check began. */
export interface SourceFile {
  /** Its absolute path in the user's folder. */
  readonly path: string;
  readonly text: string;
  /** What a copy of it holds: the text without a byte-order mark, or the bytes if they are not valid text. */
  readonly content: string | Uint8Array;
}

export const MAX_FILE_BYTES = 10e6;
const MAX_FILES = 2000;

export function readSourceFile(path: string): SourceFile {
  const bytes = readFileSync(path);
  const text = decode(bytes);
  return { path, text, content: text.includes("\uFFFD") ? bytes : text };
}

/** A file's name without its folder and extension. */
export function stem(path: string): string {
  return basename(path, extname(path));
}

/** Whether a file or folder is one that tools and downloads bring along, and that holds none of the user's code. */
export function isClutter(path: string, isFolder: boolean): boolean {
  return /^(\.|__MACOSX$|__pycache__$)/.test(basename(path)) || (isFolder && holdsPackages(path));
}

export function assertFewEnough(count: number, folder: string): void {
  if (count <= MAX_FILES) return;
  throw new InputError("too-large", `${printable(folder)} holds more than ${MAX_FILES} source files and folders`, {
    hint: "Move the program to a folder of its own.",
  });
}

/** Java, C or C++ with its comments, strings and characters blanked out, so that a search finds only code. */
export function codeOnly(text: string): string {
  return text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, " ");
}

/** Whether Java, C or C++ defines `main`. */
export function hasMain(text: string): boolean {
  return /(?<![\w.])main\s*\([^(){};]*\)[^(){};]*\{/.test(codeOnly(text));
}

/** The names and numbers in a text. */
export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}
