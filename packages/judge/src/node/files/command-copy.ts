import { constants, copyFileSync, mkdirSync, utimesSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { InputError, printable } from "@games/core-text";
import { type Listed, statIfReadable, walk } from "./list";
import { linkFolder } from "./private-copy";
import { remove } from "./remove";
import { type Job, writeWithFolders } from "./workspace";

const MAX_MEGABYTES = 100;
const MAX_ENTRIES = 5000;

/** What a job's copy of a command's folder holds. */
export interface Layout {
  /** The names of the folders that lead to the working folder, its own last. They give `../` somewhere to go. */
  readonly nesting: readonly string[];
  /** Where each case is written, relative to the working folder. */
  readonly inputFiles: readonly string[];
  /** Puts the user's files in and around the working folder. */
  fill(workingFolder: string): void;
}

/** One job's copy of a command's folder. What a run leaves there stays, because it makes a build tool's next run faster. */
export class CommandCopy {
  readonly root: string;
  readonly workingFolder: string;

  constructor(
    job: Job,
    private readonly layout: Layout,
  ) {
    this.root = join(job.folder, "copy");
    this.workingFolder = join(this.root, ...layout.nesting);
    layout.fill(this.workingFolder);
  }

  /** Makes it ready for a run on this case. */
  prepare(input: string): void {
    try {
      this.write(input);
    } catch {
      // The last run removed a folder, or made it read-only.
      remove(this.root);
      this.layout.fill(this.workingFolder);
      this.write(input);
    }
  }

  private write(input: string): void {
    for (const name of this.layout.inputFiles) {
      remove(join(this.workingFolder, name));
      writeWithFolders(join(this.workingFolder, name), input);
    }
  }
}

/**
 * Measures a user's folder, and gives a function that copies it. Links are copied as what they point to, so that writing
 * to the copy never reaches the original. `.git` is left out, and installed packages are linked.
 *
 * @throws InputError `too-large`.
 */
export function folderCopier(folder: string): (destination: string) => void {
  const entries: Listed[] = [];
  let bytes = 0;
  for (const entry of walk(folder, (path) => basename(path) === ".git")) {
    bytes += entry.bytes;
    if (entries.push(entry) > MAX_ENTRIES) throw tooLarge(folder, `${MAX_ENTRIES} files`);
    if (bytes > MAX_MEGABYTES * 1e6) throw tooLarge(folder, `${MAX_MEGABYTES} MB`);
  }
  return (destination: string): void => {
    mkdirSync(destination, { recursive: true });
    for (const { path, kind } of entries) {
      const copy = join(destination, relative(folder, path));
      // A file may have gone since it was listed, as an editor's temporary files do.
      const stats = statIfReadable(path);
      if (kind === "packages") linkFolder(path, copy);
      else if (kind === "folder") mkdirSync(copy);
      else if (stats !== undefined) {
        copyFileSync(path, copy, constants.COPYFILE_FICLONE);
        // Build tools compare these times.
        utimesSync(copy, stats.atime, stats.mtime);
      }
    }
  };
}

function tooLarge(folder: string, limit: string): InputError {
  const message = `--input-file runs the program in a copy of ${printable(folder)}, which is too large: it holds more than ${limit}`;
  return new InputError("too-large", message, {
    hint: "Move the program to a folder of its own, and run the check from there.",
  });
}
