import { InputError, printable, quote } from "@games/core-text";
import type { Sheet, SheetRow } from "./sheet";

/** A row that takes a student's mark. */
export interface StudentRow {
  readonly cells: SheetRow;
  readonly name: string;
  readonly id: string;
  /** The cells that may say who it is, such as a name, a login or a group. */
  readonly labels: readonly string[];
  /** What its cell for the mark holds now. */
  readonly mark: string;
}

/** Where an exported sheet has its students and their marks. */
export interface SheetLayout {
  readonly system: "moodle" | "canvas";
  /** The marks' column, from 0. */
  readonly column: number;
  readonly students: readonly StudentRow[];
  /** The titles of the students' `labels`. */
  readonly labelTitles: readonly string[];
  readonly maximum: number;
  readonly hasDecimalComma: boolean;
}

/** `10`, `10.00`, `10,00`, or with thousands as in `1,000.00`. */
const NUMBER = /^(?<whole>\d{1,3}(?:[.,\s]\d{3})+(?=[.,]\d\d$)|\d+)(?:(?<point>[.,])(?<fraction>\d+))?$/;

export function parseNumber(text = ""): number | undefined {
  const { whole, fraction = "0" } = NUMBER.exec(text)?.groups ?? {};
  return whole === undefined ? undefined : Number(`${whole.replace(/\D/g, "")}.${fraction}`);
}

function refusal(file: string, message: string, hint: string): InputError {
  return new InputError("bad-gradebook", `${printable(file)} ${message}`, { hint });
}

/** The header's row, and the column with this title. Canvas adds the assignment's id to a title: `Pac-Man (123)`. */
function findColumn({ rows }: Sheet, file: string, title: string): { header: SheetRow; column: number } {
  const plain = (text: string): string => text.normalize().trim().toLowerCase();
  const columnsIn = (row: SheetRow): number[] =>
    [...row.keys()].filter((index) => {
      const text = plain(row[index]?.text ?? "");
      return index > 0 && [text, text.replace(/ \(\d+\)$/, "")].includes(plain(title));
    });
  const header = rows.find((row) => columnsIn(row).length > 0);
  const [column, other] = columnsIn(header ?? []);
  if (header !== undefined && column !== undefined && other === undefined) return { header, column };
  const titles = (header ?? rows.find((row) => row.filter(({ text }) => text !== "").length > 2))?.map(
    ({ text }) => text,
  );
  if (titles === undefined || titles.join().includes("\0")) {
    throw refusal(file, "is not a CSV file with a table in it", "Export the sheet again, or save it as CSV.");
  }
  const message = `has ${header === undefined ? "no column" : "more than one column"} ${quote(title)}`;
  throw refusal(file, message, `Name the marks' column with --column. It has: ${printable(titles.join(", "))}`);
}

/**
 * Reads Canvas' gradebook or Moodle's grading worksheet. Titles are in the site's language, so it uses positions.
 * Canvas has a name and an `ID`, and its maximums in a row with no ID. Moodle has `Participant 12` and a name, and each
 * maximum in the column after the mark.
 */
export function readLayout(sheet: Sheet, file: string, title: string): SheetLayout {
  const { header, column } = findColumn(sheet, file, title);
  const rows = sheet.rows.slice(sheet.rows.indexOf(header) + 1);
  const idColumn = header.findIndex(({ text }) => /^ID$/i.test(text));
  const titledMaximum = header.findIndex(({ text }) => /^Maximum Grade$/i.test(text));
  const maximumColumn = titledMaximum < 0 ? column + 1 : titledMaximum;
  const isCanvas = idColumn > 0;
  const pointsPossible = rows.find((row) => row[idColumn]?.text === "" && NUMBER.test(row[column]?.text ?? ""));
  const maximumOf = (row: SheetRow): string => (isCanvas ? pointsPossible?.[column] : row[maximumColumn])?.text ?? "";

  // Canvas' sections and other assignments come after what names the student.
  const section = header.findIndex(({ text }) => /^Section$/i.test(text));
  const labelsOf = (row: SheetRow): string[] =>
    row.slice(0, isCanvas && section > idColumn ? section : column).map(({ text }) => text.normalize());

  const students = rows.flatMap((cells) => {
    const id = isCanvas ? /^\d+$/.exec(cells[idColumn]?.text ?? "") : /(?<=\D)\d+$/.exec(cells[0]?.text ?? "");
    // With blind marking, Moodle's sheet has no names.
    const name = cells[isCanvas || /^Status$/i.test(header[1]?.text ?? "") ? 0 : 1]?.text ?? "";
    const maximum = parseNumber(maximumOf(cells)) ?? 0;
    return id === null
      ? []
      : { cells, name, id: id[0], labels: labelsOf(cells), mark: cells[column]?.text ?? "", maximum };
  });
  const hint =
    "Give Moodle's grading worksheet or Canvas' exported gradebook, for an assignment that is marked in points.";
  if (students.length === 0) {
    const where = 'Moodle has "Participant 12" in the first column, and Canvas a whole number in the column "ID".';
    throw refusal(file, "has no row with a student's id", `${hint}\n${where}`);
  }
  const maximum = students[0]?.maximum ?? 0;
  const odd = students.find((row) => row.maximum === 0 || row.maximum !== maximum);
  if (odd !== undefined) {
    const found = odd.maximum === 0 ? "no maximum" : "a different maximum";
    const cell = maximumOf(odd.cells) && `: it says ${quote(maximumOf(odd.cells))}`;
    throw refusal(file, `has ${found} for ${quote(title)} in the row of ${quote(odd.name)}${cell}`, hint);
  }

  // Excel drops `.00`. It uses semicolons where the comma is the decimal sign.
  const numbers = students.flatMap(({ cells, mark }) => [maximumOf(cells), mark]);
  const point = numbers.map((text) => NUMBER.exec(text)?.groups?.point).find(Boolean);
  const hasDecimalComma = point === undefined ? sheet.delimiter === ";" : point === ",";
  return {
    system: isCanvas ? "canvas" : "moodle",
    column,
    students,
    labelTitles: labelsOf(header),
    maximum,
    hasDecimalComma,
  };
}
