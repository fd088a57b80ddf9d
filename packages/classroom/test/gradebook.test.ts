import { plainText } from "@games/core-text/explain";
import { describe, expect, it } from "vitest";
import { formatByHand } from "../src/grade/class-report";
import { gradeOf } from "../src/grade/grade-class";
import { ClassSheet } from "../src/gradebook/class-sheet";
import { Gradebook } from "../src/gradebook/gradebook";

/** A submission, with the score of its program. With no score, the program never answers. */
const student = (system, name, id, score) => ({ system, name, id, isFile: system === undefined, score });

function fill(text, submissions, { column, encoding = "utf8", regrade, zero } = {}) {
  const sheet = new ClassSheet(new Gradebook(Buffer.from(text, encoding), "sheet.csv", column), submissions, regrade);
  const failure = { verdict: "crash", stderr: "", actual: "", hints: [] };
  const grades = submissions
    .filter((each) => !sheet.isSettled(each))
    .map((each) =>
      gradeOf(
        each,
        { program: "a.py", score: each.score, answered: each.score !== undefined, failure },
        { sheet, zero },
      ),
    );
  const lists = [...formatByHand(grades, sheet), ...sheet.formatChanges(grades), ...sheet.formatUnmatched()];
  return { text: Buffer.from(sheet.fill(grades)).toString(encoding), notes: lists.map(plainText).filter(Boolean) };
}

/** Sheets with `A` and `B` in the cells that get a mark. */
const MOODLE = `\ufeffIdentifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 1","José Núñez","Submitted, late",<A>,20.00,-,"=two
lines, ""quoted"""
"Participant 12","Wei Li",Submitted,<B>,20.00,-,
"Participant 3","Cy Young",Submitted,7.00,20.00,"Monday, 1 May",
"Participant 4","Di Moss","No submission",,20.00,-,
`;
const CANVAS = `Student,ID,SIS Login ID,Section,Quiz (7),Pac-Man (88),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,20.00,(read only)
"Núñez, José",1,jnunez,A,4.50,<A>,90.00
"Li, Wei",12,wli,A,,<B>,`;
const marked = (sheet, a, b) => sheet.replace("<A>", a).replace("<B>", b);
const classIn = (system) => [student(system, "José Núñez", "1", 100), student(system, "Wei Li", "12", 92)];

describe("a gradebook", () => {
  it("fills in Moodle's worksheet, keeps a row with no mark, and lists what does not pair up", () => {
    const grades = [...classIn("moodle"), student("moodle", "Cy Young", "3"), student("moodle", "Eve", "9", 50)];
    expect(fill(marked(MOODLE, "", '"3.00"'), grades, { regrade: true, zero: true })).toEqual({
      text: marked(MOODLE, "20", "18.4"),
      notes: [
        "Look at these by hand",
        "  Cy Young (3) keeps the mark in the sheet: a.py crashes before it answers",
        "  Eve (9) has no mark: the sheet has no row for it; a.py scores 50",
        "Marks that were changed",
        "  Wei Li (12): from 3.00 to 18.4",
        "Rows that no submission was matched to, left as they were",
        "  Di Moss (4)",
      ],
    });
  });

  it("keeps what a cell holds, and keeps text even with --regrade", () => {
    const sheet = marked(MOODLE, "EX", "3");
    expect(fill(sheet, classIn("moodle")).text).toBe(sheet);
    expect(fill(sheet, classIn("moodle"), { regrade: true }).text).toBe(marked(MOODLE, "EX", "18.4"));
  });

  it("gets a 0 for a program that never answers only with --zero", () => {
    const [sheet, grades] = [marked(MOODLE, "", ""), [student("moodle", "Wei Li", "12")]];
    expect(fill(sheet, grades).text).toBe(sheet);
    expect(fill(sheet, grades, { zero: true }).text).toBe(marked(MOODLE, "", "0"));
  });

  it.each(["Pac-Man (88)", "pac-man"])("fills in the column %s of Canvas' gradebook", (column) => {
    expect(fill(marked(CANVAS, "", ""), classIn("canvas"), { column })).toEqual({
      text: marked(CANVAS, "20", "18.4"),
      notes: [],
    });
  });

  it.each([
    ["semicolons, in a code page", "latin1", "", ";", "20", "18,4"],
    ["semicolons and decimal points", "utf8", "\ufeff", ";", "20.00", "18.4"],
    ["commas and decimal commas", "utf8", "", ",", '"20,00"', '"18,4"'],
    ["tabs, in UTF-16", "utf16le", "\ufeff", "\t", "20,00", "18,4"],
  ])("takes a sheet in another language that Excel saved with %s", (_, encoding, start, delimiter, maximum, mark) => {
    const rows = [
      ["ID", "Nom", "Évaluation", "Maximum"],
      ["Participant·e 1", '"Núñez, José"', "<A>", maximum],
      ["", "", "", ""],
      ["Participant·e 12", "Wei Li", "<B>", maximum],
    ];
    const sheet = start + rows.map((row) => `${row.join(delimiter)}\r\n`).join("");
    const { text } = fill(marked(sheet, "", ""), classIn("moodle"), { encoding, column: "Évaluation" });
    expect(text).toBe(marked(sheet, "20", mark));
  });

  it("fills up a row that ends before the mark's column, and scales to a maximum with thousands", () => {
    const sheet = 'Student,ID,Section,Grade\nPoints Possible,,,"1,000.00"\nWei Li,12';
    expect(fill(sheet, classIn("canvas")).text).toBe(`${sheet},,920`);
  });

  it("gives a group's mark to its members, and not to the student with the group's id", () => {
    const rows = (mark) => `Identifier,Full name,Group,Grade,Maximum Grade
Participant 1,Ada,Blue,,100
Participant 2,Bob,Red team,${mark},100
Participant 3,Cy,Red team,${mark},100`;
    expect(fill(rows(""), [student("moodle", "Red team", "1", 0)]).text).toBe(rows("0"));
  });

  it("finds a loose file's row by a cell with its name, unless two files claim it", () => {
    const grades = ["jnunez.py", "wli.py", "wli.c", "A.py"].map((name) => student(undefined, name, undefined, 50));
    const { text, notes } = fill(marked(CANVAS, "", ""), grades, { column: "Pac-Man" });
    expect(text).toBe(marked(CANVAS, "10", ""));
    expect(notes).toContain("  wli.py has no mark: wli.c also fits the row of Li, Wei (12); a.py scores 50");
  });

  it.each([
    [CANVAS, undefined, 'has no column "Grade"'],
    [CANVAS.replace("Quiz", "Pac-Man"), "Pac-Man", "more than one column"],
    [CANVAS, "Current Score", "has no maximum"],
    [CANVAS.replace(/.*Points Possible.*\n/, ""), "Quiz", "has no maximum"],
    [MOODLE.replace("7.00,20.00", "7.00,5"), undefined, 'a different maximum for "Grade" in the row of "Cy Young"'],
    [MOODLE, undefined, "has a row for none of the submissions"],
    ["Name,Grade,Out of\nAda,,10\n", undefined, "has no row with a student's id"],
    ["PK\x03\x04\0\0", undefined, "is not a CSV file"],
  ])("refuses a sheet that it cannot fill (%#)", (sheet, column, message) => {
    expect(() => fill(sheet, classIn("canvas"), { column })).toThrow(message);
  });
});
