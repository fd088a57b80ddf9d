import { constants, copyFileSync, mkdirSync, realpathSync, type Stats, utimesSync } from "node:fs";
import { join } from "node:path";
import { InputError, printable } from "@games/core-text";
import { entriesOf, holdsPackages, statIfReadable } from "./list";
import { linkFolder } from "./private-copy";

const MAX_MEGABYTES = 100;
const MAX_ENTRIES = 5000;

/**
 * Measures a user's folder, and gives a function that copies it. Links are copied as what they point to, so that writing
 * to the copy never reaches the original. `.git` is left out, and installed packages are linked.
 *
 * @throws InputError `too-large`.
 */
export function folderCopier(folder: string): (destination: string) => void {
  const entries: { readonly path: string; readonly stats: Stats; readonly isLinked: boolean }[] = [];
  let bytes = 0;
  const visit = (parent: string, ancestors: readonly string[]): void => {
    const real = realpathSync(join(folder, parent));
    if (ancestors.includes(real)) return;
    for (const { name } of entriesOf(real)) {
      const path = join(parent, name);
      const stats = statIfReadable(join(folder, path));
      if (name === ".git" || !(stats?.isFile() || stats?.isDirectory())) continue;
      const isLinked = stats.isDirectory() && holdsPackages(join(folder, path));
      bytes += stats.isFile() ? stats.size : 0;
      if (entries.push({ path, stats, isLinked }) > MAX_ENTRIES) throw tooLarge(folder, `${MAX_ENTRIES} files`);
      if (bytes > MAX_MEGABYTES * 1e6) throw tooLarge(folder, `${MAX_MEGABYTES} MB`);
      if (stats.isDirectory() && !isLinked) visit(path, [...ancestors, real]);
    }
  };
  visit(".", []);

  return (destination: string): void => {
    mkdirSync(destination, { recursive: true });
    for (const { path, stats, isLinked } of entries) {
      const [from, to] = [join(folder, path), join(destination, path)];
      if (isLinked) linkFolder(from, to);
      else if (stats.isDirectory()) mkdirSync(to);
      // A file may have gone since it was listed, as an editor's temporary files do.
      else if (statIfReadable(from) !== undefined) {
        copyFileSync(from, to, constants.COPYFILE_FICLONE);
        // Build tools compare these times.
        utimesSync(to, stats.atime, stats.mtime);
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
