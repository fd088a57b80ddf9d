import { accessSync, constants, type Dirent, existsSync, readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";

/** What a folder holds; nothing, if it cannot be read. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The facts about a path, following links; `undefined` if it does not exist or cannot be read. */
export function statIfReadable(path: string): Stats | undefined {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Whether a folder holds installed packages: `node_modules`, or a Python virtual environment. */
export function holdsPackages(folder: string): boolean {
  return /[/\\]node_modules$/.test(folder) || existsSync(join(folder, "pyvenv.cfg"));
}
