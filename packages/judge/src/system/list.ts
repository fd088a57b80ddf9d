import {
  accessSync,
  constants,
  type Dirent,
  existsSync,
  readdirSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, isAbsolute, join, normalize, relative, sep } from "node:path";

/** A file or folder that {@link walk} has found. A folder of installed packages is not entered. */
export interface Listed {
  readonly path: string;
  readonly kind: "file" | "folder" | "packages" | "unreadable";
  readonly bytes: number;
}

/** What a folder holds; nothing, if it cannot be read. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** A path's stats, following links; `undefined` if it does not exist or cannot be read. */
export function statIfReadable(path: string): Stats | undefined {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Whether we lack the permission to read a path, or to enter a folder on the way to it. */
export function isForbidden(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EACCES";
  }
}

/** Whether a folder holds installed packages: `node_modules`, or a Python virtual environment. */
export function holdsPackages(folder: string): boolean {
  return /[/\\]node_modules$/.test(folder) || existsSync(join(folder, "pyvenv.cfg"));
}

/** How many folders a relative path climbs: 2 for `../../input.txt`. */
export function levelsUp(path: string): number {
  return normalize(path)
    .split(sep)
    .filter((part) => part === "..").length;
}

/** Whether a path is this folder, or lies in it. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return levelsUp(way) === 0 && !isAbsolute(way);
}

/** The folders that hold a path, from its parent up to the root. */
export function foldersAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

/** All that a walk finds, or `undefined` if that is more than the limit. */
export function listUpTo(limit: { files: number; megabytes: number }, found: Iterable<Listed>): Listed[] | undefined {
  const listed: Listed[] = [];
  let bytes = 0;
  for (const each of found) {
    bytes += each.bytes;
    if (listed.push(each) > limit.files || bytes > limit.megabytes * 1e6) return undefined;
  }
  return listed;
}

/** All that lies in a folder, each folder before its contents. A link counts as what it points to, unless that would go round in a circle. */
export function* walk(
  folder: string,
  isSkipped: (path: string, isFolder: boolean) => boolean,
  ancestors: readonly string[] = [],
): Iterable<Listed> {
  // It may have gone since it was listed.
  const real = existsSync(folder) ? realpathSync(folder) : folder;
  if (ancestors.includes(real)) return;
  for (const entry of entriesOf(folder)) {
    const path = join(folder, entry.name);
    const stats = statIfReadable(path);
    if ((stats === undefined && !isForbidden(path)) || isSkipped(path, (stats ?? entry).isDirectory())) continue;
    if (stats === undefined) yield { path, kind: "unreadable", bytes: 0 };
    else if (stats.isFile()) yield { path, kind: "file", bytes: stats.size };
    else if (stats.isDirectory() && holdsPackages(path)) yield { path, kind: "packages", bytes: 0 };
    else if (stats.isDirectory()) {
      yield { path, kind: "folder", bytes: 0 };
      yield* walk(path, isSkipped, [...ancestors, real]);
    }
  }
}
