import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { InputError, printable } from "@games/core-text";
import { isZip } from "../zip";
import { assertWithin, CLASS_LIMIT, couldBeWork, type Item, isClutter, totalSize } from "./item";
import { findOwners, type Owner } from "./owners";
import { readFolder } from "./read-folder";
import { readZip } from "./read-zip";

/** One student's work. */
export interface Submission extends Omit<Owner, "ownName"> {
  /** The student's files, under their own names. */
  readonly items: readonly Item[];
  /** The one file or folder on the disk that holds them, if `games check` can take that as it is. */
  readonly path: string | undefined;
}

/** A class's work. Its files can be read until it is closed. */
export interface Download {
  /** In order of name. */
  readonly submissions: readonly Submission[];
  /** The files at the top level that are no student's work. */
  readonly skipped: readonly string[];
  close(): void;
}

/**
 * Finds the students in a folder or a zip. Nothing is unpacked yet.
 *
 * @param reports - Where the students' reports will be written, which may be inside the folder.
 */
export async function openDownload(path: string, reports?: string): Promise<Download> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new InputError("no-download", `${printable(path)}: no such folder or zip`);
  const isFolder = stats.isDirectory();
  if (!isFolder && !(stats.isFile() && isZip(path))) {
    throw new InputError("no-download", `${printable(path)} is a file, and not a folder or a .zip`, {
      hint: "Unpack any other kind of archive first. For one program, use games check.",
    });
  }

  const { items, close } = isFolder ? readFolder(path) : await readZip(path, path, CLASS_LIMIT);
  try {
    assertWithin(CLASS_LIMIT, items.length, totalSize(items));
    const found = sortByStudent(isFolder ? items : unwrap(items), isFolder ? path : undefined);
    const { submissions, skipped } = reports === undefined ? found : withoutReports(found, path, reports);
    if (submissions.length > 0) return { submissions, skipped, close };
    throw new InputError("no-submissions", `${printable(path)} holds no submissions`, {
      hint: "Give the download from Moodle or Canvas, or a folder with one source file, folder or zip for each student.",
    });
  } catch (error) {
    close();
    throw error;
  }
}

function topNames(items: readonly Item[]): string[] {
  return [...new Set(items.map(({ path }) => path[0] ?? ""))];
}

/** How many students Moodle or Canvas has named at the top of some items. */
export function countStudents(items: readonly Item[]): number {
  return new Set([...findOwners(topNames(items)).values()].flatMap(({ id }) => id ?? [])).size;
}

/** A zip that was made from the class's folder has that folder at its top. */
function unwrap(items: readonly Item[]): readonly Item[] {
  if (topNames(items).length > 1 || countStudents(items) > 0) return items;
  const inner = items.flatMap((item) => (item.path.length > 1 ? { ...item, path: item.path.slice(1) } : []));
  return inner.length > 0 ? inner : items;
}

type Sorted = Omit<Download, "close">;

function sortByStudent(items: readonly Item[], folder: string | undefined): Sorted {
  const owners = findOwners(topNames(items));
  const students = new Map<string, Submission & { items: Item[] }>();
  const skipped: string[] = [];
  for (const item of items) {
    const [top = "", ...inner] = item.path;
    const { ownName, ...owner } = owners.get(top) as Owner;
    if (top === "node_modules" || isClutter(ownName)) continue;
    if (owner.system === undefined && inner.length === 0 && item.copyTo !== undefined && !couldBeWork(top)) {
      skipped.push(top);
      continue;
    }
    const key = `${owner.system}/${owner.id ?? owner.name}`;
    const isPlain = folder !== undefined && owner.system === undefined && !isZip(top);
    const student = students.get(key) ?? { ...owner, items: [], path: isPlain ? join(folder, top) : undefined };
    students.set(key, student);
    // Paths in a submission start inside the student's folder.
    const isOwnFolder = ownName === "" || (owner.system === undefined && inner.length > 0);
    const path = isOwnFolder ? inner : [ownName, ...inner];
    if (item.copyTo !== undefined && path.length > 0) student.items.push({ ...item, path });
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const submissions = [...students.values()].sort((a, b) => compare(a.name, b.name) || compare(a.id ?? "", b.id ?? ""));
  return { submissions, skipped: skipped.sort(compare) };
}

/** A path with its links resolved, even if its end does not exist yet. */
function realPath(path: string): string {
  const isThere = existsSync(path) || path === dirname(path);
  return isThere ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

/** Leaves out the reports of an earlier run. Refuses to write reports among the students' files. */
function withoutReports({ submissions, skipped }: Sorted, download: string, reports: string): Sorted {
  const [top = ""] = relative(realPath(resolve(download)), realPath(resolve(reports))).split(sep);
  if (top === "..") return { submissions, skipped };
  const owner = findOwners([top]).get(top);
  const taken = submissions.find(({ name, id }) => name === owner?.name && id === owner.id);
  const reportNames = new Set(submissions.map(({ reportPath }) => basename(reportPath)));
  const isReport = ({ path }: Item): boolean => reportNames.has(path.at(-1) ?? "") || !couldBeWork(path.at(-1) ?? "");
  if (top === "" || (taken !== undefined && !(taken.system === undefined && taken.items.every(isReport)))) {
    throw new InputError("bad-option", `the reports cannot go to ${printable(reports)}, which holds students' work`, {
      hint: "Choose a new name, or a place outside the class's folder.",
    });
  }
  if (taken === undefined) return { submissions, skipped };
  return { submissions: submissions.filter((each) => each !== taken), skipped: [...skipped, taken.name] };
}
