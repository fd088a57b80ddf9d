import { constants, copyFileSync, existsSync, mkdirSync, utimesSync } from "node:fs";
import { basename, dirname, isAbsolute, join, normalize, relative, resolve } from "node:path";
import { InputError, printable } from "@games/core-text";
import { isInside, levelsUp, listUpTo, statIfReadable, walk } from "./list";
import { linkFolder } from "./private-copy";
import { remove } from "./remove";
import { type Job, writeWithFolders } from "./workspace";

const LIMIT = { files: 5000, megabytes: 100 };

/**
 * Runs a command in a copy of its folder, one for each job, with the case in `inputFile`. Unlike a source's private
 * copy, it keeps what a run leaves there, because that makes a build tool's next run faster.
 */
export class CommandCopies {
  /** The script's folder, from the working folder. One that lies elsewhere is copied too, beside the working folder. */
  private readonly scriptFolder: string = ".";
  private readonly copiers: ((workingFolder: string) => void)[];

  /**
   * @param script - A file of the command that may open the input beside itself.
   * @throws InputError `too-large`.
   */
  constructor(
    private readonly cwd: string,
    private readonly inputFile: string,
    private readonly script: string | undefined,
  ) {
    this.copiers = [folderCopier(cwd, ".")];
    if (script === undefined) return;
    this.scriptFolder = isInside(script, cwd) ? relative(cwd, dirname(script)) : "../_script/_/_";
    if (!isInside(script, cwd)) this.copiers.push(folderCopier(dirname(script), this.scriptFolder));
  }

  /** Makes a job's copy ready for a run on a case, and gives its working folder. */
  prepare(job: Job, input: string): string {
    // The working folder lies deep enough for each `../` in the input file's name.
    const names = Array.from({ length: levelsUp(this.inputFile) + 1 }, (_, up) =>
      basename(join(this.cwd, "../".repeat(up))),
    );
    const folder = join(job.copy, ...names.reverse().map((name) => name || "_"));
    const write = (): void => {
      if (!existsSync(folder)) for (const copy of this.copiers) copy(folder);
      for (const path of new Set([".", this.scriptFolder].map((each) => join(folder, each, this.inputFile)))) {
        remove(path);
        writeWithFolders(path, input);
      }
    };
    try {
      write();
    } catch {
      // The last run removed a folder, or made it read-only.
      remove(job.copy);
      write();
    }
    return folder;
  }

  /** A word of the command, changed so that a path in it still works from the working folder of a copy. */
  wordIn(folder: string, word: string): string {
    const { cwd, script } = this;
    const path = resolve(cwd, word);
    if (path === script && !isInside(path, cwd)) return join(folder, this.scriptFolder, basename(path));
    if (normalize(word) === normalize(this.inputFile)) return word;
    if (isAbsolute(word) && isInside(path, cwd) && existsSync(path)) return join(folder, relative(cwd, path));
    return /^\.\.([/\\]|$)/.test(word) ? path : word;
  }
}

/**
 * Lists a user's folder, and gives a function that copies it to `place` in a working folder. Links are copied as what they
 * point to, so that writing to the copy never reaches the original. `.git` is left out, and installed packages are linked.
 */
function folderCopier(folder: string, place: string): (workingFolder: string) => void {
  const listed = listUpTo(
    LIMIT,
    walk(folder, (path) => basename(path) === ".git"),
  );
  if (listed === undefined) {
    const message = `--input-file runs the program in a copy of ${printable(folder)}, which is too large: it holds more than ${LIMIT.files} files or ${LIMIT.megabytes} MB`;
    throw new InputError("too-large", message, {
      hint: "Move the program to a folder of its own, and run the check from there.",
    });
  }
  return (workingFolder: string): void => {
    mkdirSync(join(workingFolder, place), { recursive: true });
    for (const { path, kind } of listed) {
      const copy = join(workingFolder, place, relative(folder, path));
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
