import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { Lines } from "@games/core-text";
import { decode } from "@games/core-text/decode";
import { isInside } from "@games/judge";
import { FileError } from "../file-error";

const MIB = 2 ** 20;
const MAX_FILE_MIB = 128;
/** All the cases are held in memory. */
const MAX_TOTAL_MIB = 512;
const MAX_ENTRIES = 100_000;

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** The files of a package, by their paths in it, with `/` on any system. A link is followed if it stays inside. */
export class PackageFolder {
  private readonly realRoot: string;
  /** By real path, so that a file with several links to it is read and counted once. */
  private readonly texts = new Map<string, string>();
  private bytesRead = 0;
  private entriesListed = 0;

  constructor(readonly root: string) {
    this.realRoot = realpathSync(root);
  }

  /** An error that names a file as the user would. */
  error(path: string, problem: string, hint: string): FileError {
    return new FileError(join(this.root, path), problem, { hint });
  }

  has(path: string): boolean {
    return existsSync(join(this.root, path));
  }

  isFolder(path: string): boolean {
    return this.has(path) && statSync(join(this.root, path)).isDirectory();
  }

  /** The paths in a folder, with 2 before 10, and without hidden ones. There are none if it is not a folder. */
  list(folder: string): string[] {
    if (!this.isFolder(folder)) return [];
    const real = this.realPath(folder);
    for (let above = folder; above !== "."; ) {
      above = posix.dirname(above);
      if (this.realPath(above) === real) throw this.error(folder, "this link leads in a circle", "Remove it.");
    }
    const names = readdirSync(real).filter((name) => !name.startsWith("."));
    this.entriesListed += names.length;
    if (this.entriesListed > MAX_ENTRIES) {
      throw this.error(".", `the package has over ${MAX_ENTRIES} files`, "Keep fewer cases.");
    }
    return names.sort(byName).map((name) => posix.join(folder, name));
  }

  bytes(path: string): Uint8Array {
    const real = this.realPath(path);
    const stats = statSync(real);
    if (!stats.isFile()) throw this.error(path, "this is not an ordinary file", "Put a text file in its place.");
    if (stats.size > MAX_FILE_MIB * MIB) {
      throw this.error(path, `the file is over the limit of ${MAX_FILE_MIB} MiB`, "Make it smaller.");
    }
    this.bytesRead += stats.size;
    if (this.bytesRead > MAX_TOTAL_MIB * MIB) {
      throw this.error(".", `the package is over the limit of ${MAX_TOTAL_MIB} MiB`, "Keep fewer large cases.");
    }
    return readFileSync(real);
  }

  text(path: string): string {
    const real = this.realPath(path);
    const text = this.texts.get(real) ?? decode(this.bytes(path));
    this.texts.set(real, text);
    const damaged = text.search(/[\0\ufffd]/);
    if (damaged < 0) return text;
    const details = { ...new Lines(text).position(damaged), text, hint: "Save the file as plain text in UTF-8." };
    throw new FileError(join(this.root, path), "the bytes here are not text in UTF-8", details);
  }

  private realPath(path: string): string {
    if (!this.has(path)) throw this.error(path, "this link leads nowhere", "Put the file itself here.");
    const real = realpathSync(join(this.root, path));
    if (isInside(real, this.realRoot)) return real;
    throw this.error(path, "this link leads out of the package", "Put a copy of what it points to here.");
  }
}
