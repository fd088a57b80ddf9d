import { LANGUAGES } from "@games/judge/languages";
import type { Option } from "../../arguments/arguments";
import type { Command } from "../command";
import { STANDARD_OPTIONS } from "./options";

/** The options that `check` and `grade` share. */
export const CHECK_OPTIONS: readonly Option[] = [
  ...STANDARD_OPTIONS,
  { name: "jobs", value: "N", about: "how many runs at once (default: one a core, up to 8)" },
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
    { name: "save", value: "FILE", about: "keep the failing input" },
    { name: "force", about: "let --save overwrite a file" },
    { name: "json", about: "print the report as one JSON object" },
  ],
  notes: [
    "For a kata of your own, give its folder of cases, or its module, as GAME.",
    "In a handout, leave out GAME and SOURCE: the check follows its assignment.",
    "SOURCE is a file or folder in one of these languages:",
    `  ${LANGUAGES.map(({ id }) => id).join(", ")}`,
    "For any other language, end the line with -- and the command that runs it.",
    "That command gets each case on standard input, or as a file in place of {}.",
  ],
  examples: ["check ./tennis solution.c"],
  load: () => import("./run"),
};
