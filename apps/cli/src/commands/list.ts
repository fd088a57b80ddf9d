import { quote, suggest } from "@games/core-text";
import { usageError } from "../io/stop";
import { check } from "./check/command";
import { STANDARD_OPTIONS } from "./check/options";
import type { Command } from "./command";
import { grade } from "./grade/command";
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
  load: () => import("./start/run"),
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
