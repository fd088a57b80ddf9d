import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { sep } from "node:path";

/** Windows keeps the files of a killed process locked for a moment. These are the milliseconds between attempts. */
const PAUSES = process.platform === "win32" ? [50, 100, 200, 400, 800] : [];

/**
 * Removes a file or a folder, if it exists, even one that a program has made read-only. Links are never followed.
 *
 * `rmSync` would not do: in Node.js 23 to 24.13 on Windows, it silently skips a path that is not ASCII (nodejs/node#56049).
 */
export function remove(path: string, [pause, ...laterPauses] = PAUSES): void {
  try {
    removeTree(Buffer.from(path));
  } catch (error) {
    // Node.js cannot remove folders that are nested deeper than a path can be long.
    if ((error as NodeJS.ErrnoException).code === "ENAMETOOLONG") return void spawnSync("rm", ["-rf", "--", path]);
    if (pause === undefined) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    remove(path, laterPauses);
  }
}

/** The path is bytes, because a program can make a name that is not UTF-8. */
function removeTree(path: Buffer): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return;
  if (stats.isDirectory()) {
    if ((stats.mode & 0o700) !== 0o700) chmodSync(path, 0o700);
    for (const name of readdirSync(path, "buffer")) removeTree(Buffer.concat([path, Buffer.from(sep), name]));
    rmdirSync(path);
  } else unlinkSync(path);
}
