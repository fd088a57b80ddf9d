import { lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { sep } from "node:path";
import { entriesOf } from "./list";

/** What the folders of a run in the sandbox may hold, with the program's own files. A folder counts as a file. */
export const DISK_LIMIT = { files: 10_000, mebibytes: 512 };

/** The kernel can limit one file's size, but not a folder's. So this measures, and stops as soon as the limit is passed. */
export function isOverDiskLimit(folders: readonly string[], pids: Iterable<string>): boolean {
  let [files, bytes] = [0, 0];
  try {
    for (const found of [...folders.map((folder) => contentsOf(Buffer.from(folder))), deletedButOpen(pids)]) {
      for (const { blocks } of found) {
        bytes += 512 * blocks;
        if (++files > DISK_LIMIT.files || bytes > DISK_LIMIT.mebibytes * 2 ** 20) return true;
      }
    }
    return false;
  } catch {
    // A folder that the program has locked, or made too deep to list, could hold any amount.
    return true;
  }
}

/** Paths are bytes here, because a name need not be UTF-8. No link is followed. */
function* contentsOf(folder: Buffer): Iterable<Stats> {
  for (const name of unlessGone(() => readdirSync(folder, "buffer")) ?? []) {
    const path = Buffer.concat([folder, Buffer.from(sep), name]);
    const stats = unlessGone(() => lstatSync(path));
    if (stats !== undefined) yield stats;
    if (stats?.isDirectory()) yield* contentsOf(path);
  }
}

function* deletedButOpen(pids: Iterable<string>): Iterable<Stats> {
  for (const pid of pids) {
    for (const { name } of entriesOf(`/proc/${pid}/fd`)) {
      // The system refuses this for a process that is just ending.
      const stats = unlessGone(() => statSync(`/proc/${pid}/fd/${name}`), ["EACCES", "EPERM", "ESRCH"]);
      if (stats?.isFile() && stats.nlink === 0) yield stats;
    }
  }
}

/** The program goes on running while it is measured. */
function unlessGone<T>(read: () => T, otherCodes: readonly string[] = []): T | undefined {
  try {
    return read();
  } catch (error) {
    if (["ENOENT", "ENOTDIR", ...otherCodes].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}
