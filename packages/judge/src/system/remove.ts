import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Removes a file or a folder, even one that a program has made read-only. Links are removed, and never followed. */
export function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch (error) {
    // Node.js cannot remove folders that are nested deeper than a path can be long.
    if ((error as NodeJS.ErrnoException).code === "ENAMETOOLONG") return void spawnSync("rm", ["-rf", "--", path]);
    makeWritable(path);
    // Windows keeps the files of a killed process locked for a moment.
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  }
}

function makeWritable(path: string): void {
  if (!lstatSync(path).isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) makeWritable(join(path, name));
}
