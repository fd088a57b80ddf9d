import type { Command } from "../command";

export const check: Command = {
  name: "check",
  operands: "GAME -- COMMAND...",
  about: "Find where your own program goes wrong",
  part: "check",
  runsProgram: true,
  options: [
    { name: "count", value: "N", about: "how many cases to generate (default 100)" },
    { name: "seed", value: "N", about: "which cases to generate (default 1)" },
    { name: "cases", value: "PATH", about: "run this file or folder of inputs instead" },
    { name: "input-file", value: "NAME", about: "give each input as a file of this name" },
    { name: "timeout", value: "SECONDS", about: "stop a run after this long (default 5)" },
    { name: "ignore-trailing-space", about: "accept a difference in trailing spaces" },
    { name: "save", value: "FILE", about: "keep the failing input" },
    { name: "force", about: "let --save overwrite a file" },
    { name: "json", about: "print the report as one JSON object" },
  ],
  load: () => import("./run"),
};
