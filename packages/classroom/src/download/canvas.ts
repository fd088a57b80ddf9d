import { couldBeWork } from "./item";
import type { Owner, Roster } from "./owner";

/** One way to read `NAME_USERID_FILEID_OWNNAME`. */
type Split = Owner & { readonly id: string };

const DIGITS = /^\d+$/;

/**
 * Reads names such as `lovelaceada_12_345_main.c`. Some can be split in several ways: `team_2_108_9009_main.c` is from
 * user 2, who is called team, or from user 108, of the group team_2. A student is known if the sheet has that id with that
 * name, or if another file can only be theirs.
 */
export function canvasOwners(tops: readonly string[], roster: Roster | undefined): Map<string, Owner> {
  const files = tops.map((top) => ({ top, splits: splitsOf(top) })).filter(({ splits }) => splits.length > 0);
  const isInSheet = ({ name, id }: Split): boolean => roster?.hasCanvasUser(name, id) === true;
  const candidates = files.map(({ splits }) => splits);
  if (!candidates.flat().some(isInSheet) && !looksLikeCanvas(candidates, tops, roster)) return new Map();

  const certain = new Set(files.flatMap(({ splits }) => (splits.length === 1 ? splits.map(({ key }) => key) : [])));
  const doubts = new Map<string, string>();
  const owners = files.map(({ top, splits }): [string, Owner] => {
    const known = splits.filter((split) => certain.has(split.key) || isInSheet(split));
    const rivals = known.length > 0 ? known : splits;
    const first = rivals[0] as Split;
    if (rivals.length === 1) return [top, first];
    // With no sheet, there is no row to get wrong, and this name is true of every split.
    if (roster === undefined && known.length === 0) return [top, { ...first, name: first.key, id: undefined }];
    const doubt = `${top} could be from ${rivals.map(({ id }) => `user ${id}`).join(" or ")}`;
    for (const { key } of known) doubts.set(key, doubt);
    const name = (rivals.at(-1) as Split).key;
    // Canvas must not give this report to either of them.
    const reportPath = `${withoutIds(name)}.txt`;
    return [top, { ...first, key: name, name, id: undefined, doubt, reportPath, isReportIgnored: true }];
  });
  return new Map(owners.map(([top, owner]) => [top, { doubt: doubts.get(owner.key), ...owner }]));
}

/** A typed or linked answer has no file id. `LATE` follows the name or, in an anonymous download, comes first. */
function splitsOf(top: string): Split[] {
  const parts = top.split("_");
  return parts.flatMap((id, index) => {
    const before = parts.slice(0, index).join("_");
    const name = before.replace(/^LATE_|_(LATE|late)$/g, "");
    const hasFileId = DIGITS.test(parts[index + 1] ?? "");
    const ownName = parts.slice(index + (hasFileId ? 2 : 1)).join("_");
    const isId = DIGITS.test(id) || (name === "anon" && id !== "");
    if (name === "" || !isId || !(hasFileId ? /./s : /^(text|link)\.html$/).test(ownName)) return [];
    const reportPath = `${withoutIds(before)}_${id}_${hasFileId ? `${parts[index + 1]}_` : ""}feedback.txt`;
    return { key: `${name}_${id}`, system: "canvas", name, id, reportPath, isReportIgnored: !hasFileId, ownName };
  });
}

/** Canvas takes the first two all-digit parts of a report's name for the user's and the file's ids. */
function withoutIds(name: string): string {
  return name.replace(/(?<=^|_)\d+(?=_|$)/g, "n$&");
}

/**
 * Other files can look like Canvas' too, such as `lab_3_20230001_ada.c` and `ada_2024_10_pacman.py`. In a real download,
 * some file is a program, most names have that form, there are several ids, each belongs to one student, and most of those
 * students have different names.
 */
function looksLikeCanvas(files: readonly Split[][], tops: readonly string[], roster: Roster | undefined): boolean {
  const count = (splits: readonly Split[], field: "id" | "key" | "name"): number =>
    new Set(splits.map((split) => split[field])).size;
  const all = files.flatMap((splits) => splits.slice(0, 1));
  const named = files.flatMap((splits) => (splits.length === 1 ? splits : [])).filter(({ name }) => name !== "anon");
  return (
    all.some(({ ownName }) => couldBeWork(ownName)) &&
    2 * all.length >= tops.filter(couldBeWork).length &&
    (count(all, "id") > 1 || (all.length === 1 && roster === undefined)) &&
    count(all, "id") === count(all, "key") &&
    (named.length === 0 || 2 * count(named, "name") > count(named, "id"))
  );
}

/** A name without the `-1` or the UUID that Canvas adds when a student has uploaded that name before. */
export function withoutCanvasSuffix(name: string): string {
  return name.replace(/(?<=.)-([\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\d+)(?=\.\w+$)/, "");
}
