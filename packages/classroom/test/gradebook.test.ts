import { plainText } from "@games/core-text/explain";
import { describe, expect, it } from "vitest";
import { Gradebook } from "../src/gradebook/gradebook";

const student = (system, name, id, score) => ({
  system,
  name,
  id,
  reportPath: `${name} ${id}`,
  report: score === undefined ? undefined : { score },
});

function fill(sheet, grades, { column, encoding = "utf8" } = {}) {
  const gradebook = new Gradebook(Buffer.from(sheet, encoding), "sheet.csv", grades, column);
  const text = Buffer.from(gradebook.fill(grades)).toString(encoding);
  return { text, notes: gradebook.formatUnmatched().map(plainText).filter(Boolean) };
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
    expect(fill(marked(MOODLE, "", '"3.00"'), grades)).toEqual({
      text: marked(MOODLE, "20", "18.4"),
      notes: [
        "Students with no row in the sheet",
        "  Eve (9)",
        "Rows with no submission, left as they were",
        "  Di Moss (4)",
      ],
    });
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
    const sheet = 'Student,ID,Section,Grade\nPoints Possible,,,"1,000.00"\nLi,12';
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
    expect(notes).toEqual([
      expect.any(String),
      "  A.py",
      expect.stringContaining("more than one"),
      "  Li, Wei (12): wli.py, wli.c",
    ]);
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
