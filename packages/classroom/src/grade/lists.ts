import { printable } from "@games/core-text";
import { type StyledLine, toned } from "@games/core-text/explain";
import type { Submission } from "../download/download";

/** A student's name, with the id if there is one, because two students can have the same name. */
export function nameWithId({ name, id }: Pick<Submission, "name" | "id">): string {
  return id === undefined ? name : `${name} (${id})`;
}

const NAMES_SHOWN = 12;

/** Some names, within one line. */
export function listed(names: readonly string[]): string {
  const more = names.length - NAMES_SHOWN;
  return more > 1 ? `${names.slice(0, NAMES_SHOWN).join(", ")} and ${more} more` : names.join(", ");
}

/** A list under the table. It is left out if it is empty. */
export function titledList(title: string, items: readonly string[]): StyledLine[] {
  return items.length === 0 ? [] : [[], [toned("strong", title)], ...items.map((item) => [`  ${printable(item)}`])];
}
