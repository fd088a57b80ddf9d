import { readFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { InputError, printable } from "@games/core-text";
import { decode } from "@games/core-text/decode";
import { entriesOf } from "../system/list";
import { wordsOf } from "./code";
import { languageOf } from "./table";

/** One of a program's files, as it was when the check began. */
export interface SourceFile {
  /** Its absolute path in the user's folder. */
  readonly path: string;
  readonly text: string;
  /** What a copy of it holds: UTF-8 without a byte-order mark, or its own bytes if they are not valid text. */
  readonly bytes: Uint8Array;
}

export const MAX_FILE_BYTES = 10e6;
const MAX_FILES = 2000;
const TEST = /(^|[/\\])(tests?|__tests__|spec|[^/\\]*Tests?)[/\\]|(^|[/\\._-])(tests?|spec)[._-][^/\\]*$|Tests?\.\w+$/;
const TOOL =
  /(^|[/\\])(dist|build|out|obj|target|cmake-build-\w+|CMakeFiles)[/\\]|(^|[/\\._-])(conftest|setup|__init__)[._-][^/\\]*$|\.config\.\w+$|\.d\.ts$/;

/** @throws InputError `unreadable-file`. */
export function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw unreadable(path, (error as NodeJS.ErrnoException).code);
  }
}

export function unreadable(path: string, code = "EACCES"): InputError {
  return new InputError(
    "unreadable-file",
    `cannot read ${printable(path)}: ${code === "EACCES" ? "permission denied" : code}`,
  );
}

export function readSourceFile(path: string): SourceFile {
  const bytes = readBytes(path);
  const text = decode(bytes);
  return { path, text, bytes: text.includes("\uFFFD") ? bytes : Buffer.from(text) };
}

/** A file's name without its folder and extension. */
export function stem(path: string): string {
  return basename(path, extname(path));
}

/** The last word of the name under which a file is imported. */
export function moduleName(path: string): string {
  const isFolderItself = ["index", "__init__", "mod"].includes(stem(path));
  return wordsOf(isFolderItself ? basename(dirname(path)) : stem(path)).at(-1) ?? "";
}

/** Whether a file or folder is one that tools and downloads bring along, and that holds none of the user's code. */
export function isClutter(path: string, isFolder: boolean): boolean {
  if (/^(\.|__MACOSX$|__pycache__$)/.test(basename(path))) return true;
  // A package of the program's own may have such a name too.
  return isFolder && isInBuildFolder(`${basename(path)}/`) && !holdsSource(path, basename(path) === "bin");
}

/** Builds write sources of their own into the subfolders of `obj` and `target`, but not into those of `bin`. */
function holdsSource(folder: string, atAnyDepth: boolean): boolean {
  return entriesOf(folder).some((each) =>
    each.isDirectory() ? atAnyDepth && holdsSource(join(folder, each.name), true) : languageOf(each.name),
  );
}

/** Whether a relative path leads through a folder in which builds put their output. */
export function isInBuildFolder(name: string): boolean {
  return /(^|[/\\])(bin|obj|target)[/\\]/.test(name);
}

/** Whether a relative path looks like that of a test, a tool's settings or a build's output. */
export function isTestOrTool(name: string): boolean {
  return TEST.test(name) || isTool(name);
}

/** Whether a relative path looks like that of a tool's settings or a build's output. */
export function isTool(name: string): boolean {
  return TOOL.test(name);
}

export function assertFewEnough(count: number, folder: string): void {
  if (count <= MAX_FILES) return;
  throw new InputError("too-large", `${printable(folder)} holds more than ${MAX_FILES} source files and folders`, {
    hint: "Move the program to a folder of its own.",
  });
}
