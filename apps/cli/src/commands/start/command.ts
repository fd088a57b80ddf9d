import type { Command } from "../command";

export const start: Command = {
  name: "start",
  operands: "GAME [DIR]",
  about: "Write a statement, examples and a starter program",
  part: "start",
  options: [
    { name: "language", value: "NAME", about: "javascript, typescript, python, java, c, cpp or csharp" },
    { name: "force", about: "overwrite files, your own solution too" },
  ],
  notes: [
    "With no DIR, it writes a folder named after the game. That has its own copy of",
    "the checker, in .games, so a student needs only Node.js to run it.",
  ],
  load: () => import("./run"),
};
