import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { InputError } from "@games/core-text";
import { remove } from "@games/judge";
import { languageOf } from "@games/judge/languages";
import { isZip } from "../zip";
import { withoutCanvasSuffix } from "./canvas";
import type { Submission } from "./download";
import { assertWithin, type Item, isDocument, isSourceAsText, STUDENT_LIMIT, totalSize } from "./item";
import { countStudents } from "./owners";
import { readZip } from "./read-zip";

/** How deeply a student's zips may be nested. */
const MAX_NESTING = 3;

/** Where a student's files are. */
export interface Unpacked {
  readonly cwd: string;
  /** The file or folder to check, from `cwd`. */
  readonly source: string;
}

/** Does some work on a submission, in a temporary folder that holds nobody else's files. */
export async function whileUnpacked<T>(
  submission: Submission,
  signal: AbortSignal,
  work: (files: Unpacked) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "games-grade-"));
  try {
    return await work(await unpack(submission, folder, signal));
  } finally {
    remove(folder);
  }
}

/** Writes one student's files into an empty folder. A zip among them becomes a folder of the same name. */
export async function unpack({ items, system }: Submission, folder: string, signal: AbortSignal): Promise<Unpacked> {
  const cwd = join(folder, "files");
  const written: string[] = [];
  const namesTaken = new Map<string, number>();
  let [count, bytes, zips] = [0, 0, 0];

  async function write(all: readonly Item[], parents: readonly string[], nesting: number): Promise<void> {
    if (system === undefined && countStudents(all) > 1) {
      throw new InputError("whole-class", "it holds a whole class's download, so give that to games grade by itself");
    }
    const files = all.filter(({ path, copyTo }) => copyTo !== undefined && !isDocument(path.at(-1) ?? ""));
    count += files.length;
    bytes += totalSize(files);
    assertWithin(STUDENT_LIMIT, count, bytes);
    for (const file of files) {
      signal.throwIfAborted();
      const name = freeName([...parents, ...file.path].join("/"));
      const path = name.split("/");
      // A zip in node_modules is a part of some package.
      if (isZip(name) && !path.includes("node_modules")) {
        await writeContents(file, path, nesting + 1);
        continue;
      }
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      await file.copyTo?.(join(cwd, name));
      written.push(name);
    }
  }

  /** A student can upload two files of one name. */
  function freeName(name: string): string {
    const count = (namesTaken.get(name) ?? 0) + 1;
    namesTaken.set(name, count);
    return count === 1
      ? name
      : freeName(`${name.slice(0, name.length - extname(name).length)} (${count})${extname(name)}`);
  }

  async function writeContents(file: Item, path: readonly string[], nesting: number): Promise<void> {
    if (nesting > MAX_NESTING)
      throw new InputError("too-large", `zips lie more than ${MAX_NESTING} deep in each other`);
    const [name, copy] = [path.join("/"), join(folder, `${zips++}.zip`)];
    await file.copyTo?.(copy);
    const zip = await readZip(copy, name, STUDENT_LIMIT);
    try {
      await write(zip.items, path, nesting);
    } finally {
      zip.close();
    }
  }

  mkdirSync(cwd);
  await write(items, [], 0);
  const names = (system === "canvas" ? restoreCanvasNames(cwd, written) : written).map((name) => dropTxt(cwd, name));
  return { cwd, source: names.length === 1 ? (names[0] as string) : projectFolder(cwd) };
}

/** Renames a file, unless the new name is taken. Returns the name that it then has. */
function rename(cwd: string, from: string, to: string): string {
  if (existsSync(join(cwd, to))) return from;
  renameSync(join(cwd, from), join(cwd, to));
  return to;
}

/** Renames `rules-1.py` to `rules.py`. A name that the student's code mentions, such as `day-1`, is kept. */
function restoreCanvasNames(cwd: string, names: readonly string[]): string[] {
  const sources = names.filter((name) => !name.includes("/") && languageOf(name) !== undefined);
  const isMentioned = (name: string): boolean =>
    sources.some((source) => source !== name && readFileSync(join(cwd, source)).includes(name.replace(/\.\w+$/, "")));
  const changed = names.filter(
    (name) => !name.includes("/") && withoutCanvasSuffix(name) !== name && !isMentioned(name),
  );
  return names.map((name) => (changed.includes(name) ? rename(cwd, name, withoutCanvasSuffix(name)) : name));
}

/** `solution.py.txt` becomes `solution.py`; or, beside a file of that name, `solution.py.txt.py`. */
function dropTxt(cwd: string, name: string): string {
  if (!isSourceAsText(name)) return name;
  const source = name.slice(0, -".txt".length);
  return rename(cwd, name, existsSync(join(cwd, source)) ? name + source.slice(source.lastIndexOf(".")) : source);
}

/** The folder that the student worked in: inside a zip that is all they handed in, and inside the folder they zipped. */
function projectFolder(cwd: string, folder = "."): string {
  const [only, other] = readdirSync(join(cwd, folder), { withFileTypes: true });
  if (!only?.isDirectory() || other !== undefined) return folder;
  return isZip(only.name) || isZip(folder) ? projectFolder(cwd, join(folder, only.name)) : folder;
}
