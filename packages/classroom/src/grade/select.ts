import { InputError, nearest, printable, quote } from "@games/core-text";
import type { Submission } from "../download/download";
import type { ClassSheet } from "../gradebook/class-sheet";
import { simplified } from "../gradebook/names";

/**
 * The submissions that have one of these names or ids, in the download or in the sheet. With none, all of them.
 *
 * @throws InputError if a name is nobody's.
 */
export function selectStudents(
  all: readonly Submission[],
  wanted: readonly string[],
  sheet?: ClassSheet,
): readonly Submission[] {
  if (wanted.length === 0) return all;
  const namesOf = (submission: Submission): string[] =>
    [submission, ...(sheet?.matchOf(submission).rows ?? [])].flatMap(({ name, id }) => [name, id ?? name]);
  const chosen = new Set(
    wanted.flatMap((name) => {
      const exact = all.filter((each) => namesOf(each).includes(name));
      if (exact.length > 0) return exact;
      const loose = all.filter((each) => namesOf(each).some((own) => simplified(own) === simplified(name)));
      if (loose.length > 0) return loose;
      const names = all.flatMap(namesOf);
      const meant = names.find((own) => simplified(own).includes(simplified(name))) ?? nearest(name, names);
      throw new InputError("bad-option", `--only ${quote(name)} names none of the submissions`, {
        hint: meant === undefined ? "Give a student's whole name, or their id." : `Did you mean ${printable(meant)}?`,
      });
    }),
  );
  return all.filter((each) => chosen.has(each));
}
