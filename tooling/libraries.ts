// The published libraries and their entries, read from the packages' manifests, so that no tool keeps a list of them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));

/** The folders in `packages/` that are published. */
export const LIBRARIES: readonly string[] = readdirSync(join(ROOT, "packages")).filter((name) => {
  const manifest = join(ROOT, "packages", name, "package.json");
  return existsSync(manifest) && !JSON.parse(readFileSync(manifest, "utf8")).private;
});

export interface Entry {
  /** How it is imported: `@games/pacman/explain`. */
  readonly specifier: string;
  /** Its file in `src/` and `dist/`, with no extension: `explain`, or `index` for the main entry. */
  readonly file: string;
}

/** An entry with no build, which only our own apps can import, is not published. */
export function entriesOf(library: string): Entry[] {
  const { name, exports } = JSON.parse(readFileSync(join(ROOT, "packages", library, "package.json"), "utf8"));
  return Object.keys(exports)
    .filter((path) => exports[path].import !== undefined)
    .map((path) => ({ specifier: `${name}${path.slice(1)}`, file: path.slice(2) || "index" }));
}
