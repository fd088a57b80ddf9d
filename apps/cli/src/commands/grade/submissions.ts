import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";

/** One student's work: a file or a folder. */
export interface Submission {
  /** Its name in the class's folder. The extension stays, so `ada.py` and `ada.js` are two submissions. */
  readonly name: string;
  readonly path: string;
}

/** What operating systems, editors and tools leave in a folder. */
const CLUTTER =
  /^(\..*|~\$.*|.*~|__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini|Icon\r|.*Zone\.Identifier)$/i;
/** Files that lie beside programs: notes, data, marks, and what a compiler made. Any other file is someone's work. */
const NOT_A_PROGRAM = /\.(md|txt|html?|json|ya?ml|csv|xlsx?|ods|in|ans|out|class|o|pyc)$/i;

/**
 * The submissions in a folder in order of name, and the names of the files that are none.
 *
 * @param outputs - Paths that this command will write, which may lie in the folder.
 */
export function findSubmissions(
  folder: string,
  outputs: readonly string[],
): { submissions: Submission[]; skipped: string[] } {
  const written = new Set(outputs.map((path) => resolve(path)));
  const { compare } = new Intl.Collator("en", { numeric: true });
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !CLUTTER.test(name) && !written.has(resolve(folder, name)))
    .sort((a, b) => compare(a.name, b.name));
  const skipped = entries.filter((entry) => !entry.isDirectory() && NOT_A_PROGRAM.test(entry.name));
  return {
    submissions: entries
      .filter((entry) => !skipped.includes(entry))
      .map(({ name }) => ({ name, path: join(folder, name) })),
    skipped: skipped.map(({ name }) => name),
  };
}
