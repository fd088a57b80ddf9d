import { InputError, printable } from "@games/core-text";
import type { StyledLine } from "@games/core-text/explain";
import type { Submission } from "../download/download";
import type { Grade } from "../grade/grade";
import { nameWithId, titledList } from "../grade/lists";
import { readLayout, type SheetLayout, type StudentRow } from "./layout";
import { Sheet } from "./sheet";

/** A text's letters and digits only. A student's name can have characters that a file name cannot. */
function simplified(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The teacher's own exported sheet, with the row of each submission found. */
export class Gradebook {
  private readonly sheet: Sheet;
  private readonly layout: SheetLayout;
  /** The submissions that each row could be for. It gets a mark only if there is just one. */
  private readonly claims = new Map<StudentRow, Submission[]>();

  /**
   * @param file - What errors call the sheet.
   * @param column - The title of the marks' column.
   * @throws InputError if it is no such sheet, or not this class's.
   */
  constructor(
    bytes: Buffer,
    file: string,
    private readonly submissions: readonly Submission[],
    column = "Grade",
  ) {
    this.sheet = new Sheet(bytes);
    this.layout = readLayout(this.sheet, file, column);
    const rowsOf = rowFinder(this.layout);
    for (const submission of submissions) {
      for (const row of rowsOf(submission)) this.claims.set(row, [...(this.claims.get(row) ?? []), submission]);
    }
    if (this.claims.size > 0) return;
    throw new InputError("bad-gradebook", `${printable(file)} has a row for none of the submissions`, {
      hint: "Export the sheet from the same assignment as the download. Canvas' anonymous downloads match no sheet.",
    });
  }

  /** A copy of the sheet with the marks filled in. A row with no mark keeps what it had. */
  fill(grades: readonly Grade[]): Uint8Array {
    const { column, hasDecimalComma } = this.layout;
    const scores = new Map(grades.map(({ reportPath, report }) => [reportPath, report?.score]));
    const marks = [...this.claims].flatMap(([{ cells, maximum }, [submission, other]]) => {
      const score = submission !== undefined && other === undefined ? scores.get(submission.reportPath) : undefined;
      if (score === undefined) return [];
      // To two decimals, but never above a maximum that has more.
      const mark = String(Math.min(Math.round(score * maximum) / 100, maximum));
      return [[cells, hasDecimalComma ? mark.replace(".", ",") : mark] as const];
    });
    return this.sheet.withColumn(column, new Map(marks));
  }

  /** The students and the rows that do not pair up. */
  formatUnmatched(): StyledLine[] {
    const placed = new Set([...this.claims.values()].flat());
    const shared = [...this.claims]
      .filter(([, submissions]) => submissions.length > 1)
      .map(([row, submissions]) => `${nameWithId(row)}: ${submissions.map(nameWithId).join(", ")}`);
    const empty = this.layout.students.filter((row) => !this.claims.has(row));
    return [
      ...titledList(
        "Students with no row in the sheet",
        this.submissions.filter((each) => !placed.has(each)).map(nameWithId),
      ),
      ...titledList("Rows with no submission, left as they were", empty.map(nameWithId)),
      ...titledList("Rows with more than one submission, left as they were", shared),
    ];
  }
}

/** Finds a submission's row by its id; or, for a loose file or folder, by a cell with its name, such as a login. */
function rowFinder({ system, students }: SheetLayout): (submission: Submission) => readonly StudentRow[] {
  const byText = new Map<string, Set<StudentRow>>();
  for (const row of students) {
    for (const text of row.cells.map((cell) => simplified(cell.text)).filter((each) => /\p{L}|\d{4}/u.test(each))) {
      byText.set(text, (byText.get(text) ?? new Set()).add(row));
    }
  }
  const rowsWith = (name: string): StudentRow[] => [...(byText.get(simplified(name)) ?? [])];

  return ({ name, id, system: named }) => {
    if (named === undefined) {
      const rows = [name, name.replace(/\.\w+(\.txt)?$/, "")].map(rowsWith).find((each) => each.length > 0) ?? [];
      return rows.length === 1 ? rows : [];
    }
    if (named !== system) return [];
    const own = students.filter((row) => row.id === id);
    const isNamed = (row: StudentRow): boolean => simplified(row.name) === simplified(name);
    if (system === "canvas" || own.some(isNamed)) return own;
    // Moodle names a group's work by the group, whose id is no student's. Each member's row has the group's name.
    const members = rowsWith(name).filter((row) => !isNamed(row));
    return members.length > 0 ? members : own;
  };
}
