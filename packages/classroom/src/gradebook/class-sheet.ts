import { InputError, printable } from "@games/core-text";
import type { StyledLine } from "@games/core-text/explain";
import type { Submission } from "../download/download";
import type { Grade } from "../grade/grade";
import { nameWithId, titledList } from "../grade/lists";
import type { Gradebook } from "./gradebook";
import { parseNumber, type StudentRow } from "./layout";
import type { Match } from "./row-finder";

/** A gradebook, with the rows of each submission found. */
export class ClassSheet {
  private readonly matches: ReadonlyMap<Submission, Match>;

  /**
   * @param regrade - Whether a mark that was earned replaces a number.
   * @throws InputError if the sheet is not this class's.
   */
  constructor(
    readonly gradebook: Gradebook,
    submissions: readonly Submission[],
    private readonly regrade = false,
  ) {
    this.matches = gradebook.roster.match(submissions);
    if ([...this.matches.values()].some(({ rows, doubt }) => rows.length > 0 || doubt !== undefined)) return;
    throw new InputError("bad-gradebook", `${printable(gradebook.file)} has a row for none of the submissions`, {
      hint: "Export the sheet from the same assignment as the download. Canvas' anonymous downloads match no sheet, and Blackboard's match only one that has the usernames.",
    });
  }

  matchOf(submission: Submission): Match {
    return this.matches.get(submission) as Match;
  }

  /** Whether a submission's cells all hold something that must stay, so that there is no need to run it. */
  isSettled(submission: Submission): boolean {
    const { rows } = this.matchOf(submission);
    return rows.length > 0 && !rows.some((row) => this.takesEarnedMark(row));
  }

  hasEmptyCell(submission: Submission): boolean {
    return this.matchOf(submission).rows.some(({ mark }) => mark === "");
  }

  /** A copy of the sheet with the marks filled in. Every other byte stays as it is. */
  fill(grades: readonly Grade[]): Uint8Array {
    const { sheet, layout } = this.gradebook;
    return sheet.withColumn(layout.column, new Map(this.changes(grades).map(({ row, mark }) => [row.cells, mark])));
  }

  /** A student who was not graded, and for whom an earlier filled copy has something that this sheet lacks. */
  lostFrom(earlier: Gradebook, grading: readonly Submission[]): StudentRow | undefined {
    const graded = new Set(grading.flatMap((submission) => this.matchOf(submission).rows).map(({ id }) => id));
    const marks = new Map(this.gradebook.layout.students.map(({ id, mark }) => [id, mark]));
    return earlier.layout.students.find(
      ({ id, mark }) => mark !== "" && !graded.has(id) && !isSame(mark, marks.get(id)),
    );
  }

  /** The numbers that were replaced. */
  formatChanges(grades: readonly Grade[]): StyledLine[] {
    const replaced = this.changes(grades).filter(({ row }) => row.mark !== "");
    const items = replaced.map(({ row, mark }) => `${nameWithId(row)}: from ${row.mark} to ${mark}`);
    return titledList("Marks that were changed", items);
  }

  /** The empty cells that no submission is for. */
  formatUnmatched(): StyledLine[] {
    const matches = [...this.matches.values()];
    const matched = new Set(matches.flatMap(({ rows }) => rows));
    const empty = this.gradebook.layout.students.filter((row) => row.mark === "" && !matched.has(row));
    const isSure = matches.every(({ rows }) => rows.length > 0);
    const title = isSure ? "Rows with no submission" : "Rows that no submission was matched to";
    return titledList(`${title}, left as they were`, empty.map(nameWithId));
  }

  /** Text, such as `EX` or `N/A`, is never replaced. */
  private takesEarnedMark({ mark }: StudentRow): boolean {
    return mark === "" || (this.regrade && parseNumber(mark) !== undefined);
  }

  private changes(grades: readonly Grade[]): { row: StudentRow; mark: string }[] {
    return grades.flatMap(({ submission, score, problem }) => {
      if (score === undefined) return [];
      const mark = this.gradebook.markFor(score);
      return this.matchOf(submission)
        .rows.filter((row) => (problem === undefined ? this.takesEarnedMark(row) : row.mark === ""))
        .flatMap((row) => (isSame(mark, row.mark) ? [] : { row, mark }));
    });
  }
}

/** `20` is the same mark as `20.00`. */
function isSame(mark: string, other = ""): boolean {
  return (parseNumber(mark) ?? mark) === (parseNumber(other) ?? other);
}
