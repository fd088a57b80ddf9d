import type { Owner, Roster } from "./owner";

/** `ASSIGNMENT_USERNAME_attempt_2024-10-01-12-30-45_NAME`. A receipt has `.txt` in place of `_NAME`. */
const NAME = /^(?<prefix>.+?)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:\.txt|_(?<ownName>.+))$/s;

export function blackboardOwners(tops: readonly string[], roster: Roster | undefined): Map<string, Owner> {
  const files = tops.flatMap((top) => {
    const { prefix, attempt = "", ownName = "" } = NAME.exec(top)?.groups ?? {};
    return prefix === undefined ? [] : { top, prefix, attempt, ownName };
  });
  const [start = 0, rival] = usernameStarts([...new Set(files.map(({ prefix }) => prefix))], roster);
  return new Map(
    files.map(({ top, prefix, attempt, ownName }) => {
      const name = prefix.slice(start);
      const doubt = rival === undefined ? undefined : `the username could be ${name} or ${prefix.slice(rival)}`;
      const reportPath = `${prefix}_attempt_${attempt}_feedback.txt`;
      return [top, { key: prefix, system: "blackboard", name, doubt, reportPath, attempt, ownName }];
    }),
  );
}

/**
 * Where the username starts in every `ASSIGNMENT_USERNAME`. Both parts may hold underscores, but the assignment is the same
 * for all: in `Lab_1_j_smith` and `Lab_1_bob`, it is `Lab` or `Lab_1`. The place that finds the most students in the sheet
 * wins, and a tie gives several.
 */
function usernameStarts(prefixes: readonly string[], roster: Roster | undefined): number[] {
  const [first = ""] = prefixes;
  const starts = [...first.matchAll(/_/g)]
    .map(({ index }) => index + 1)
    .filter((start) => prefixes.every((prefix) => prefix.length > start && prefix.startsWith(first.slice(0, start))));
  const found = starts.map((start) => prefixes.filter((prefix) => roster?.hasUsername(prefix.slice(start))).length);
  const most = Math.max(0, ...found);
  if (most > 0) return starts.filter((_, index) => found[index] === most);
  // One student alone does not show where the assignment's name ends.
  return prefixes.length > 1 ? starts.slice(-1) : [];
}
