import { quote } from "@games/core-text";
import type { Submission } from "../download/download";
import { asMoodleName } from "../download/moodle";
import type { Roster } from "../download/owner";
import { listed, nameWithId } from "../grade/lists";
import type { SheetLayout, StudentRow } from "./layout";
import { namesAgree, simplified } from "./names";

/** Whose work a submission is, by the sheet. */
export interface Match {
  /** A student's row, or those of a group's members. None, if the sheet does not tell. */
  readonly rows: readonly StudentRow[];
  /** Whether the row has another name, or another spelling of it. An exact match for that row then wins. */
  readonly isLoose?: boolean;
  /** Why none is chosen, although some row might fit. */
  readonly doubt?: string | undefined;
}

type RowIndex = (key: string) => readonly StudentRow[];

const NO_ROW: Match = { rows: [] };

function indexBy(rows: readonly StudentRow[], keysOf: (row: StudentRow) => readonly string[]): RowIndex {
  const index = new Map<string, StudentRow[]>();
  for (const row of rows) {
    for (const key of new Set(keysOf(row))) index.get(key)?.push(row) ?? index.set(key, [row]);
  }
  return (key) => (key === "" ? [] : (index.get(key) ?? []));
}

function onlyRow(rows: readonly StudentRow[], isLoose = false): Match {
  if (rows.length <= 1) return { rows, isLoose };
  return { rows: [], doubt: `it fits more than one row of the sheet: ${listed(rows.map(nameWithId))}` };
}

/** Finds the rows of a sheet that a download's names stand for. */
export class RowFinder implements Roster {
  private readonly byId: RowIndex;
  private readonly byLabel: RowIndex;
  private readonly bySimplifiedLabel: RowIndex;
  private readonly byUsername: RowIndex;

  constructor(private readonly layout: SheetLayout) {
    const { students } = layout;
    // A small number in a file's name is more likely an exercise's than a student's.
    const labels = (row: StudentRow): string[] => row.labels.filter((label) => /\p{L}|\d{4}/u.test(label));
    this.byId = indexBy(students, ({ id }) => [id]);
    this.byLabel = indexBy(students, labels);
    this.bySimplifiedLabel = indexBy(students, (row) => labels(row).map(simplified));
    // Canvas' own id is no username, unless another cell has it too.
    this.byUsername = indexBy(students, (row) =>
      row.labels.filter((label, index) => label !== row.id || index !== row.labels.indexOf(label)).map(lowerCase),
    );
  }

  hasCanvasUser(name: string, id: string): boolean {
    return this.layout.system === "canvas" && this.byId(id).some((row) => namesAgree(name, row.name));
  }

  hasUsername(username: string): boolean {
    return this.byUsername(lowerCase(username)).length > 0;
  }

  /** Each submission's rows. No row is given to two. */
  match(submissions: readonly Submission[]): Map<Submission, Match> {
    const inMoodle = this.moodleFinder(submissions.filter(({ system }) => system === "moodle"));
    const find = (submission: Submission): Match => {
      const { system, name, id = "", doubt } = submission;
      if (doubt !== undefined) return { rows: [], doubt };
      if (system === undefined) return this.byName(submission);
      if (system === "blackboard") return onlyRow(this.byUsername(lowerCase(name)));
      if (system !== this.layout.system) return NO_ROW;
      // Canvas names a group's work by the group, and by the id of one member.
      return system === "moodle" ? inMoodle(submission) : onlyRow(this.byId(id), !this.hasCanvasUser(name, id));
    };
    return withoutRivals(new Map(submissions.map((submission) => [submission, find(submission)])));
  }

  /** A loose file or folder belongs to the one row that has its name in a cell, such as a login. */
  private byName({ name, isFile }: Submission): Match {
    const names = [name, isFile ? name.replace(/(\.tar)?\.\w+(\.txt)?$/, "") : name].map((each) => each.normalize());
    const exact = names.map(this.byLabel).find((rows) => rows.length > 0);
    return exact ? onlyRow(exact) : onlyRow(this.bySimplifiedLabel(simplified(names[1] as string)), true);
  }

  /**
   * Moodle names a group's work as it does a participant's, but a group's id is no participant's. So an id counts only with
   * its name, and a group is found by the column that has its name in each member's row. The title of that column is in the
   * site's language: if it is not `Group`, the column must fit more submissions than the participants do.
   */
  private moodleFinder(submissions: readonly Submission[]): (submission: Submission) => Match {
    const { students, labelTitles } = this.layout;
    const participant = ({ name, id = "" }: Submission): StudentRow[] =>
      // With blind marking, a file has the word for "Participant" in place of a name.
      this.byId(id).filter((row) => namesAgree(name, row.name) || namesAgree(name + id, row.labels[0] ?? ""));
    const columns = labelTitles.slice(1).map((title, index) => {
      const groupOf = (row: StudentRow): string => row.labels[index + 1] ?? "";
      const byGroup = indexBy(students, (row) =>
        groupOf(row) === row.name && index === 0 ? [] : [asMoodleName(groupOf(row))],
      );
      const members = ({ name }: Submission): readonly StudentRow[] => byGroup(asMoodleName(name));
      const fits = submissions.filter((each) => members(each).length > 0).length;
      return { isTitled: /^Group$/i.test(title), groupOf, members, fits };
    });
    const groups = columns.find(({ isTitled }) => isTitled) ?? columns.toSorted((a, b) => b.fits - a.fits)[0];
    const lead = (groups?.fits ?? 0) - submissions.filter((each) => participant(each).length > 0).length;
    const isByGroups = lead > 0 || (lead === 0 && groups?.isTitled === true);

    return (submission) => {
      const own = participant(submission);
      const members = groups && (isByGroups || (groups.isTitled && own.length === 0)) ? groups.members(submission) : [];
      const names = [...new Set(members.map((row) => quote(groups?.groupOf(row) ?? "")))];
      if (names.length > 1) return { rows: [], doubt: `it could be from the group ${names.join(" or ")}` };
      if (members.length > 0) return { rows: members };
      const [other] = this.byId(submission.id ?? "");
      if (own.length > 0 || other === undefined) return onlyRow(own);
      return { rows: [], doubt: `the sheet has no group of that name, and participant ${other.id} is ${other.name}` };
    };
  }
}

function lowerCase(text: string): string {
  return text.normalize().toLowerCase();
}

/** Takes a row from a submission if another has as good a claim to it. */
function withoutRivals(matches: ReadonlyMap<Submission, Match>): Map<Submission, Match> {
  const claims = new Map<StudentRow, Submission[]>();
  for (const [submission, { rows }] of matches) {
    for (const row of rows) claims.get(row)?.push(submission) ?? claims.set(row, [submission]);
  }
  return new Map(
    [...matches].map(([submission, match]) => {
      for (const row of match.rows) {
        const rival = claims
          .get(row)
          ?.find((other) => other !== submission && (match.isLoose || !matches.get(other)?.isLoose));
        if (rival)
          return [submission, { rows: [], doubt: `${nameWithId(rival)} also fits the row of ${nameWithId(row)}` }];
      }
      return [submission, match];
    }),
  );
}
