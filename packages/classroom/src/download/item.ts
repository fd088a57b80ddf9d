import { InputError } from "@games/core-text";
import { languageOf } from "@games/judge/languages";

/** A file, folder or link, in a folder or in a zip. Leftovers are not listed, nor is what a hidden folder holds. */
export interface Item {
  /** The names of the folders that hold it, and then its own name. */
  readonly path: readonly string[];
  /** In bytes, once it is unpacked. */
  readonly size: number;
  /** Only a file has this, so a link is never followed. */
  copyTo?(target: string): Promise<void>;
}

/** The items of a folder or a zip. They can be copied until it is closed. */
export interface Listing {
  readonly items: readonly Item[];
  close(): void;
}

/** How much may be unpacked. */
export interface Limit {
  readonly items: number;
  readonly gibibytes: number;
  /** For messages, such as "a class". */
  readonly scope: string;
}

export const CLASS_LIMIT: Limit = { items: 500_000, gibibytes: 100, scope: "a class" };
export const STUDENT_LIMIT: Limit = { items: 50_000, gibibytes: 1, scope: "one student" };

export function assertWithin({ items, gibibytes, scope }: Limit, count: number, bytes = 0): void {
  if (count <= items && bytes <= gibibytes * 2 ** 30) return;
  const amount = count > items ? `${items.toLocaleString("en")} files` : `${gibibytes} GiB of files`;
  throw new InputError("too-large", `more than ${amount}, the limit for ${scope}`);
}

export function totalSize(items: readonly Item[]): number {
  return items.reduce((sum, { size }) => sum + size, 0);
}

/** Whether a name is that of something that a system, an editor or a tool has left behind, and that is nobody's work. */
export function isLeftover(name: string): boolean {
  return /^(\._.*|\.DS_Store|\.git|~\$.*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|Icon\r|.*Zone\.Identifier)$/is.test(
    name,
  );
}

/** Whether a name is hidden (a handout's `.games`, `..`) or a backup's. A student's own name may start with a dot. */
export function isHidden(name: string): boolean {
  return /^\.|~$/.test(name) && !/_(assignsubmission|attempt)_/.test(name);
}

/** Whether a file is only for people to look at, so that no program needs it. */
export function isDocument(name: string): boolean {
  return /\.(pdf|html?|docx?|odt|rtf|pages|pptx?|xlsx?|ods|png|jpe?g|gif|heic|mp4|mov)$/i.test(name);
}

/** Whether a file is a source with `.txt` added, as Notepad does, and students do to get past an upload form. */
export function isSourceAsText(name: string): boolean {
  return /\.txt$/i.test(name) && languageOf(name.slice(0, -".txt".length)) !== undefined;
}

/** Whether a file could be someone's work by itself. Notes, data, marks and what a compiler made cannot. */
export function couldBeWork(name: string): boolean {
  return isSourceAsText(name) || !(isDocument(name) || /\.(md|txt|json|ya?ml|csv|in|ans|out|class|o|pyc)$/i.test(name));
}
