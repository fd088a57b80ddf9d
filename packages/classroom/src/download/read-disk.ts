import { isUtf8 } from "node:buffer";
import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, sep } from "node:path";
import { assertWithin, CLASS_LIMIT, type Item, isHidden, isLeftover, type Listing } from "./item";

/** Lists a folder and its subfolders, or one file. Paths on the disk are bytes here, because a name need not be UTF-8. */
export function readFromDisk(root: string): Listing {
  const items: Item[] = [];

  function addContents(folder: Buffer, parents: readonly string[]): void {
    for (const bytes of readdirSync(folder, { encoding: "buffer" })) {
      const name = bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
      if (!isLeftover(name)) add(Buffer.concat([folder, Buffer.from(sep), bytes]), [...parents, name]);
    }
  }

  function add(file: Buffer, path: readonly string[]): void {
    assertWithin(CLASS_LIMIT, items.length + 1);
    try {
      // A link at the top is the teacher's own. One further down is a student's, and could lead to any file.
      const stats = path.length === 1 && existsSync(file) ? statSync(file) : lstatSync(file);
      const copyTo = (target: string): Promise<void> => copyFile(file, target);
      items.push(stats.isFile() ? { path, size: stats.size, copyTo } : { path, size: 0 });
      if (stats.isDirectory() && !isHidden(path.at(-1) as string)) addContents(file, path);
    } catch (error) {
      if (!(error instanceof Error && "syscall" in error)) throw error;
      // The error is kept for later, so that a file that cannot be read affects only its own student.
      items.push({ path, size: 0, copyTo: (): Promise<void> => Promise.reject(error) });
    }
  }

  if (statSync(root).isDirectory()) addContents(Buffer.from(root), []);
  else add(Buffer.from(root), [basename(root)]);
  return { items, close(): void {} };
}
