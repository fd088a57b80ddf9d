import { quote, suggest } from "@games/core-text";
import { usageError } from "../io/stop";
import { CHECK_OPTIONS, check } from "./check/command";
import { STANDARD_OPTIONS } from "./check/options";
import type { Command } from "./command";
import { QUICK_COMMANDS } from "./quick";

const start: Command = {
  name: "start",
  operands: "GAME [DIR]",
  about: "Write a statement, examples and a starter program",
  options: [
    { name: "language", value: "NAME", about: "javascript, typescript, python, java, c, cpp, csharp" },
    { name: "force", about: "overwrite files, your own solution too" },
    ...STANDARD_OPTIONS,
  ],
  notes: [
    "For a kata of your own, give its folder of cases, or its module, as GAME.",
    "With no DIR, it writes a folder named after the game. That has its own checker,",
    "in .games, so a student needs only Node.js to run it. The handout keeps the",
    "options that decide a verdict: check and grade follow them.",
  ],
  examples: ["start ./tennis week2"],
  load: () => import("./start"),
};

const grade: Command = {
  name: "grade",
  operands: "GAME PATH",
  about: "Check and score a class's submissions",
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
  load: () => import("./grade/run"),
};

const exportProblem: Command = {
  name: "export",
  operands: "GAME --out PATH",
  about: "Write a problem package for Kattis and DOMjudge",
  options: [
    { name: "out", value: "PATH", about: "a folder, or a file that ends in .zip" },
    { name: "seed", value: "N", about: "which random secret cases to make (default: a new seed)" },
    { name: "force", about: "overwrite files" },
  ],
  notes: ["The same seed gives the same package, so keep it secret in a real contest."],
  load: () => import("./export"),
};

/** Every command, in the order of the help. */
export const COMMANDS: readonly Command[] = [...QUICK_COMMANDS, start, check, grade, exportProblem];

export function findCommand(typed: string): Command {
  const command = COMMANDS.find(({ name }) => name === typed.toLowerCase());
  if (command !== undefined) return command;
  const names = COMMANDS.map(({ name }) => name);
  throw usageError(`${quote(typed)} is not a command`, suggest(typed, names));
}
