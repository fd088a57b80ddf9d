import { CHECK_OPTIONS } from "../check/command";
import type { Command } from "../command";

export const grade: Command = {
  name: "grade",
  operands: "GAME PATH",
  about: "Check and score a class's submissions",
  part: "grade",
  options: [
    { name: "csv", value: "FILE", about: "also write the table for a spreadsheet" },
    { name: "gradebook", value: "SHEET", about: "make --csv a copy of this sheet, with the marks" },
    { name: "column", value: "NAME", about: "the sheet's column for the marks (default Grade)" },
    { name: "reports", value: "PATH", about: "write each student's report to a folder or .zip" },
    { name: "force", about: "let --csv and --reports overwrite files" },
    { name: "json", about: "print one JSON object for each student" },
    { name: "no-sandbox", about: "run submissions with your own rights" },
    ...CHECK_OPTIONS,
    { name: "input-file", value: "NAME", about: "give each input as a file of this name" },
  ],
  notes: [
    "PATH is a folder or a zip: a download from Moodle or Canvas, or one source file,",
    "folder or zip for each student. For a kata of your own, GAME is its module.",
    "The checkpoints share 95 points, and passing every other case gives the last 5.",
    "",
    "Each submission runs in a sandbox, with no network and no sight of your files.",
    "That needs Linux and bubblewrap. Elsewhere, grade in a container, from an image",
    "that has games and the compilers. docs/teachers.md has the whole recipe:",
    '  docker run --rm --network none -v "$PWD/in:/in:ro" -v "$PWD/out:/out" IMAGE \\',
    "    games grade GAME /in/class.zip --no-sandbox --csv /out/marks.csv",
  ],
  load: () => import("./run"),
};
