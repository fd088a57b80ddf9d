import { couldBeWork } from "./item";

/** The student who owns a file or folder at the top of a download. It is read from that file's or folder's name. */
export interface Owner {
  /** The student's name; for a loose file or folder, its own. */
  readonly name: string;
  /** The system that named it, and that system's id for the student. */
  readonly system?: "moodle" | "canvas";
  readonly id?: string | undefined;
  /** The path of the student's report, in the form that the system takes back as feedback. */
  readonly reportPath: string;
  /** Its name without what the system put before it. Empty for a folder that the system made. */
  readonly ownName: string;
}

/** `Ada Lovelace_12_assignsubmission_file`, and in a flat download `_NAME` after that. The default group has no id. */
const MOODLE = /^(?<student>(?<name>.*?)(?:_(?<id>\d+))?)_assignsubmission_[a-z]+(?<rest>_.*)?$/s;
/** `lovelaceada_12_345_NAME`, where 345 is the file's id. A typed or linked answer has no such id. */
const CANVAS =
  /^(?<prefix>(?:LATE_)?(?<name>.+?)_(?:LATE_|late_)?(?<id>\d+|(?<=^(?:LATE_)?anon_)[^\W_]+)_(?:\d+_|(?=(?:text|link)\.html$)))(?<rest>.+)$/s;

function inMoodle(top: string): Owner | undefined {
  const { student, name, id, rest = "" } = MOODLE.exec(top)?.groups ?? {};
  if (name === undefined) return undefined;
  // Before Moodle 4.1, a folder's name ends in `_`.
  const reportPath = `${student}_assignsubmission_file${rest === "_" ? rest : ""}/feedback.txt`;
  return { system: "moodle", name, id, reportPath, ownName: rest.slice(1) };
}

function inCanvas(top: string): Owner | undefined {
  const { prefix, name, id, rest = "" } = CANVAS.exec(top)?.groups ?? {};
  if (name === undefined) return undefined;
  return { system: "canvas", name, id, reportPath: `${prefix}feedback.txt`, ownName: rest };
}

/**
 * Other files can look like Canvas' too, such as `hw_1_2_ada.py` and `ada_2024_10_pacman.py`. In a real download, some
 * file is a program, most names have that form, each id belongs to one student, and the files' ids are not all equal.
 */
function isFromCanvas(tops: readonly string[]): boolean {
  const owners = tops.flatMap((top) => inCanvas(top) ?? []);
  const count = (key: (owner: Owner) => unknown): number => new Set(owners.map(key)).size;
  return (
    owners.some(({ ownName }) => couldBeWork(ownName)) &&
    2 * owners.length >= tops.filter(couldBeWork).length &&
    count(({ id }) => id) === count(({ id, name }) => `${id} ${name}`) &&
    (owners.length === 1 || count(({ reportPath }) => reportPath) > 1)
  );
}

/** The owner of each name at the top of a download. */
export function findOwners(tops: readonly string[]): Map<string, Owner> {
  const isCanvas = isFromCanvas(tops);
  const loose = (name: string): Owner => ({ name, reportPath: `${name}.txt`, ownName: name });
  return new Map(tops.map((top) => [top, inMoodle(top) ?? (isCanvas ? inCanvas(top) : undefined) ?? loose(top)]));
}

/** A name without the `-1` or the UUID that Canvas adds when a student has uploaded that name before. */
export function withoutCanvasSuffix(name: string): string {
  return name.replace(/(?<=.)-([\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\d+)(?=\.\w+$)/, "");
}
