import type { Owner } from "./owner";

/** `Ada Lovelace_12_assignsubmission_file`, and in a flat download `_NAME` after that. The default group has no id. */
const NAME = /^(?<student>(?<name>.*?)(?:_(?<id>\d+))?)_assignsubmission_[a-z]+(?<rest>_.*)?$/s;

export function moodleOwners(tops: readonly string[]): Map<string, Owner> {
  const owners = new Map<string, Owner>();
  for (const top of tops) {
    const { student, name = "", id, rest = "" } = NAME.exec(top)?.groups ?? {};
    if (student === undefined) continue;
    // Before Moodle 4.1, a folder's name ends in `_`.
    const reportPath = `${student}_assignsubmission_file${rest === "_" ? rest : ""}/feedback.txt`;
    owners.set(top, { key: student, system: "moodle", name, id, reportPath, ownName: rest.slice(1) });
  }
  return owners;
}

/** A group's name as Moodle writes it in a file name. It escapes it for HTML, and then drops what a file name cannot have. */
export function asMoodleName(name: string): string {
  const entities: Record<string, string> = { "&": "amp;", "<": "lt;", ">": "gt;" };
  return name
    .normalize()
    .replace(/&(?!#?\w+;)|[<>]/g, (character) => entities[character] as string)
    .replaceAll("_", " ")
    .replace(/[\p{Cc}&"`|':\\/]/gu, "")
    .trim();
}
