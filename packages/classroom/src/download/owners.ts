import { blackboardOwners } from "./blackboard";
import { canvasOwners } from "./canvas";
import type { Item } from "./item";
import { moodleOwners } from "./moodle";
import type { Owner, OwnerFinder, Roster } from "./owner";

/** Each gets the names that those before it have left. */
const FINDERS: readonly OwnerFinder[] = [moodleOwners, blackboardOwners, canvasOwners, looseOwners];

function looseOwners(tops: readonly string[]): Map<string, Owner> {
  return new Map(tops.map((name) => [name, { key: name, name, reportPath: `${name}.txt`, ownName: name }]));
}

/** The owner of each name at the top of some items. */
export function findOwners(items: readonly Pick<Item, "path">[], roster?: Roster): Map<string, Owner> {
  const tops = [...new Set(items.map(({ path }) => path[0] ?? ""))];
  const owners = new Map<string, Owner>();
  for (const find of FINDERS) {
    const left = tops.filter((top) => !owners.has(top));
    for (const [top, owner] of find(left, roster)) owners.set(top, owner);
  }
  return owners;
}

/** How many students Moodle, Canvas or Blackboard has named at the top of some items. */
export function countStudents(items: readonly Item[]): number {
  return new Set([...findOwners(items).values()].flatMap(({ system, key }) => (system ? key : []))).size;
}
