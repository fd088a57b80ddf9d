import { isAbsolute, normalize, sep } from "node:path";
import { InputError } from "@games/core-text";

/** Someone's solution, and how to run it. No shell is involved. */
export interface Program {
  /** The command and its arguments. An argument `{}` becomes the path of a file that holds the input. */
  readonly command: readonly string[];
  /** Run it in a temporary folder that holds the input under this name. */
  readonly inputFile?: string | undefined;
  /** The folder that its relative paths start from. Default: the current one. */
  readonly cwd?: string | undefined;
}

/** Refuses a program that could not be run, or whose input file would land outside its temporary folder. */
export function checkProgram({ command, inputFile }: Program): void {
  if (!command[0]) throw new InputError("bad-command", "there is no command to run");
  if (inputFile === undefined) return;
  const parts = normalize(inputFile).split(sep);
  if (isAbsolute(inputFile) || parts.some((part) => part === ".." || part === "." || part === "")) {
    throw new InputError("bad-option", "the input file's name must be a relative path that stays inside its folder", {
      hint: "Give the name that the program opens, such as input.txt.",
    });
  }
}

// This runs in the child. It tries the file as a plain script first, since there a function need not be exported.
const CALLER = String.raw`
const [file, name] = process.argv.slice(1);
const fs = require("node:fs");
const answer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
async function load() {
  const source = fs.readFileSync(file, "utf8").replace(/^\uFEFF/, "") + "\n;return typeof " + name + ' === "function" && ' + name;
  const parameters = ["module", "exports", "require", "__filename", "__dirname"];
  let script;
  try {
    script = require("node:vm").compileFunction(source, parameters, { filename: file });
  } catch {
    const exported = await import(require("node:url").pathToFileURL(file));
    return exported[name] ?? exported.default?.[name] ?? exported.default;
  }
  const own = { exports: {} };
  const defined = script(own, own.exports, require("node:module").createRequire(file), file, require("node:path").dirname(file));
  return defined || own.exports[name] || own.exports.default || own.exports;
}
const values = Object.values(JSON.parse(fs.readFileSync(0, "utf8")));
load().then(async (solution) => {
  if (typeof solution === "function") return answer(await solution(...values) + "\n", () => process.exit(0));
  console.error(file + " neither defines nor exports a function " + name);
  process.exit(1);
});
`;

/**
 * The command that calls a function in a JavaScript file, in a process of its own. The file may define the function
 * or export it. The input is one JSON object, whose values are the arguments; the output is what the function returns.
 * Whatever the file logs goes to standard error.
 */
export function callFunction(absolutePath: string, name: string): string[] {
  return [process.execPath, "--eval", CALLER, "--", absolutePath, name];
}
