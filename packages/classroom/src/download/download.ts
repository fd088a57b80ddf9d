import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError, printable } from "@games/core-text";
import { languageOf } from "@games/judge/languages";
import { isZip } from "../zip";
import {
  assertWithin,
  CLASS_LIMIT,
  couldBeWork,
  type Item,
  isHidden,
  isLeftover,
  isSourceAsText,
  totalSize,
} from "./item";
import type { Owner, Roster } from "./owner";
import { countStudents, findOwners } from "./owners";
import { readFromDisk } from "./read-disk";
import { readZip } from "./read-zip";

/** One student's work. */
export interface Submission extends Omit<Owner, "ownName"> {
  /** The student's files, under their own names. */
  readonly items: readonly Item[];
  /** Whether it is one loose file or zip, so that its name has an extension. */
  readonly isFile: boolean;
  /** The one file or folder on the disk that holds them, if `games check` can take that as it is. */
  readonly path: string | undefined;
}

/** A class's work. Its files can be read until it is closed. */
export interface Download {
  /** In order of name. */
  readonly submissions: readonly Submission[];
  /** The names at the top level that are no student's work. */
  readonly skipped: readonly string[];
  /** The files of attempts that a later one has replaced. */
  readonly earlier: readonly string[];
  close(): void;
}

export interface DownloadOptions {
  readonly roster?: Roster | undefined;
  /** Where the students' reports will be written, which may be inside the folder. */
  readonly reports?: string | undefined;
}

/** Finds the students in a folder or a zip. A source file is a class of one. Nothing is unpacked yet. */
export async function openDownload(path: string, { roster, reports }: DownloadOptions = {}): Promise<Download> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new InputError("no-download", `${printable(path)}: no such file or folder`);
  const isFolder = stats.isDirectory();
  if (!isFolder && !(stats.isFile() && (isZip(path) || languageOf(path) || isSourceAsText(path)))) {
    throw new InputError("no-download", `${printable(path)} is not a folder, a .zip or a source file`, {
      hint: "Unpack any other kind of archive first.",
    });
  }

  const isOnDisk = isFolder || !isZip(path);
  const { items, close } = isOnDisk ? readFromDisk(path) : await readZip(path, path, CLASS_LIMIT);
  try {
    assertWithin(CLASS_LIMIT, items.length, totalSize(items));
    const folder = isFolder ? path : dirname(path);
    const found = isOnDisk ? sortByStudent(items, roster, folder) : sortByStudent(unwrap(items), roster);
    const sorted = reports === undefined ? found : withoutReports(found, path, reports);
    if (sorted.submissions.length > 0) return { ...sorted, close };
    throw new InputError("no-submissions", `${printable(path)} holds no submissions`, {
      hint: "Give the download from Moodle, Canvas or Blackboard, or a folder with one source file, folder or zip for each student.",
    });
  } catch (error) {
    close();
    throw error;
  }
}

/** A zip that was made from the class's folder has that folder at its top. */
function unwrap(items: readonly Item[]): readonly Item[] {
  if (new Set(items.map(({ path }) => path[0])).size > 1 || countStudents(items) > 0) return items;
  const inner = items.flatMap((item) => (item.path.length > 1 ? { ...item, path: item.path.slice(1) } : []));
  return inner.length > 0 ? inner : items;
}

type Sorted = Omit<Download, "close">;

function sortByStudent(items: readonly Item[], roster: Roster | undefined, folder?: string): Sorted {
  const owners = findOwners(items, roster);
  const keyOf = ({ system, key }: Owner): string => `${system}/${key}`;
  const students = new Map<string, Submission & { items: Item[] }>();
  const [skipped, earlier] = [new Set<string>(), new Set<string>()];
  const ownerOf = ({ path }: Item): Owner => owners.get(path[0] as string) as Owner;
  // A student is described by their first item, so that is one of the last attempt, and one that Canvas takes a report for.
  const ordered = items.toSorted((a, b) => compareOwners(ownerOf(a), ownerOf(b)));
  for (const item of ordered) {
    const [top = "", ...inner] = item.path;
    const { ownName, ...owner } = ownerOf(item);
    const isLoose = owner.system === undefined;
    const isFile = isLoose && inner.length === 0 && item.copyTo !== undefined;
    if (isLoose && (top === "node_modules" || isHidden(top) || (isFile && !couldBeWork(top)))) {
      skipped.add(top);
      continue;
    }
    const onDisk = folder !== undefined && isLoose && !isZip(top) ? join(folder, top) : undefined;
    const student = students.get(keyOf(ownerOf(item))) ?? { ...owner, items: [], isFile, path: onDisk };
    students.set(keyOf(ownerOf(item)), student);
    // Paths in a submission start inside the student's folder.
    const path = ownName === "" || (isLoose && !isFile) ? inner : [ownName, ...inner];
    if (owner.attempt !== student.attempt) earlier.add(top);
    else if (item.copyTo && path.length > 0 && !path.some(isHidden) && !isLeftover(ownName))
      student.items.push({ ...item, path });
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const submissions = [...students.values()].sort((a, b) => compare(a.name, b.name) || compare(a.id ?? "", b.id ?? ""));
  return { submissions, skipped: [...skipped].sort(compare), earlier: [...earlier].sort(compare) };
}

function compareOwners(a: Owner, b: Owner): number {
  return (
    (b.attempt ?? "").localeCompare(a.attempt ?? "") || Number(a.isReportIgnored ?? 0) - Number(b.isReportIgnored ?? 0)
  );
}

/** A path with its links resolved, even if its end does not exist yet. */
function realPath(path: string): string {
  const isThere = existsSync(path) || path === dirname(path);
  return isThere ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

/** The name at the top of a folder under which a path lies. It is empty for the folder itself, and undefined outside it. */
export function nameInside(folder: string, path: string): string | undefined {
  const way = relative(realPath(resolve(folder)), realPath(resolve(path)));
  const [top] = way.split(sep);
  return top === ".." || isAbsolute(way) ? undefined : top;
}

/** Leaves out the reports of an earlier run. Refuses to write reports among the students' files. */
function withoutReports(sorted: Sorted, download: string, reports: string): Sorted {
  const { submissions, skipped } = sorted;
  const top = nameInside(download, reports);
  if (top === undefined) return sorted;
  const owner = findOwners([{ path: [top] }]).get(top);
  const taken = submissions.find(({ key }) => key === owner?.key);
  const reportNames = new Set(submissions.map(({ reportPath }) => basename(reportPath)));
  const isReport = ({ path }: Item): boolean => reportNames.has(path.at(-1) ?? "") || !couldBeWork(path.at(-1) ?? "");
  if (top === "" || (taken !== undefined && !(taken.system === undefined && taken.items.every(isReport)))) {
    throw new InputError("bad-option", `the reports cannot go to ${printable(reports)}, which holds students' work`, {
      hint: "Choose a new name, or a place outside the class's folder.",
    });
  }
  if (taken === undefined) return sorted;
  return { ...sorted, submissions: submissions.filter((each) => each !== taken), skipped: [...skipped, taken.name] };
}
