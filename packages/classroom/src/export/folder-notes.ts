import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { plural, printable, quote } from "@games/core-text";

/** Warnings about the folder that these files were written to: cases from elsewhere, or a name that Kattis refuses. */
export function folderNotes(folder: string, files: ReadonlyMap<string, string>): string[] {
  // These may be the teacher's own, so they are not removed.
  const others = readdirSync(join(folder, "data"), { recursive: true, encoding: "utf8" })
    .map((path) => `data/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".in") && !files.has(path));
  const notes: string[] = [];
  if (others[0])
    notes.push(`the folder also holds ${plural(others.length, "other case")}, such as ${printable(others[0])}`);
  const name = basename(resolve(folder));
  if (!/^[a-z0-9]+$/.test(name)) notes.push(`rename ${quote(name)} for Kattis, which allows only a-z and 0-9`);
  return notes;
}
