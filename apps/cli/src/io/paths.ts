import { type Stats, statSync } from "node:fs";

/** What is at a path, after any symbolic link. Undefined if nothing can be reached there, for whatever reason. */
function find(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return find(path)?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return find(path)?.isDirectory() ?? false;
}
