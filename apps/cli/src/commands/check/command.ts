import { LANGUAGES } from "@games/judge/languages";
import type { Option } from "../../arguments/arguments";
import type { Command } from "../command";

/** The options that `checkOptions` reads. */
export const CHECK_OPTIONS: readonly Option[] = [
  { name: "count", value: "N", about: "how many random cases to run (default 100)" },
  { name: "seed", value: "N", about: "which random cases to run (default 1)" },
  { name: "timeout", value: "SECONDS", about: "stop a run after this long (default 5)" },
  { name: "jobs", value: "N", about: "how many runs at once (default: one a core, up to 8)" },
  { name: "ignore-trailing-space", about: "accept a difference in trailing spaces" },
];

export const check: Command = {
  name: "check",
  operands: "GAME SOURCE",
  about: "Find which rule your own program gets wrong",
  runsProgram: true,
  options: [
    { name: "watch", about: "check again whenever the source is saved" },
    { name: "strict", about: "accept only the default reading of the rules" },
    { name: "language", value: "NAME", about: "the source's language, if its extension does not tell" },
    { name: "cases", value: "PATH", about: "run only this file or folder of inputs" },
    ...CHECK_OPTIONS,
    { name: "input-file", value: "NAME", about: "give each input as a file of this name" },
    { name: "save", value: "FILE", about: "keep the failing input" },
    { name: "force", about: "let --save overwrite a file" },
    { name: "json", about: "print the report as one JSON object" },
  ],
  notes: [
    "For a kata of your own, give the path of its module as GAME.",
    "SOURCE is a file or folder in one of these languages:",
    `  ${LANGUAGES.map(({ id }) => id).join(", ")}`,
    "For any other language, end the line with -- and the command that runs it.",
    "That command gets each case on standard input, or as a file in place of {}.",
  ],
  examples: ["check ./my-kata.mjs solution.c"],
  load: () => import("./run"),
};
