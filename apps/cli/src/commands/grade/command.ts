import { CHECK_OPTIONS } from "../check/command";
import type { Command } from "../command";

export const grade: Command = {
  name: "grade",
  operands: "GAME DIR",
  about: "Check and score a folder of submissions",
  part: "grade",
  options: [
    { name: "csv", value: "FILE", about: "also write the table for a spreadsheet" },
    { name: "reports", value: "DIR", about: "also write each student's own report" },
    { name: "force", about: "let --csv and --reports overwrite files" },
    { name: "json", about: "print one JSON object for each submission" },
    ...CHECK_OPTIONS,
    { name: "input-file", value: "NAME", about: "give each input as a file of this name" },
  ],
  notes: [
    "Each source file or subfolder in DIR is one submission. The checkpoints share",
    "95 points equally, and passing every other case as well gives the last 5.",
    "",
    "This is not a sandbox: submissions run with your rights, and can read or change",
    "your files. Grade code that you do not trust in a container, from an image that",
    "has games and the compilers:",
    '  docker run --rm --network none -v "$PWD/DIR:/class:ro" IMAGE \\',
    "    games grade GAME /class",
  ],
  load: () => import("./run"),
};
