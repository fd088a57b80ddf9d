import { isAbsolute, relative } from "node:path";
import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Outcome } from "../../core/runner";
import { languageOf } from "../../languages/table";
import { SEARCHED } from "../../source/output-hints";
import { levelsUp } from "../files/private-copy";
import { canHoldInput } from "../program";
import type { Habits } from "../sources/habits";

/** What is known about a run, besides its outcome. */
interface Circumstances {
  readonly kata: Kata;
  readonly input: string;
  /** Its working folder. */
  readonly folder: string;
  /** The top of its private copy, if it had one. */
  readonly root?: string | undefined;
  /** For a command, the folder of its script, where `--input-file` would put a file too. */
  readonly scriptFolder?: string | undefined;
  /** For a source, what its text shows. */
  readonly habits?: Habits | undefined;
}

/** How languages and tools report a missing file. */
const MISSING_FILE = [
  /ENOENT: no such file or directory, \w+ '(.+)'/, // Node.js
  /No such file or directory: ['"](.+)['"]/, // Python
  /NoSuchFileException: (.+)/, // Java
  /cannot open (?:file )?["'`]?([^\s:"']+\.\w+)["']?:? \(?No such file/, // awk and the shell
  /(?:^|: )(\w:[^:\n]+|[^:\n]+) \((?:No such file or directory|The system cannot find the \w+ specified)\)/m, // Java
  /Could not find (?:file|a part of the path) ['"](.+)['"]/, // .NET
  /No such file or directory @ \w+ - (.+?)(?: \(Errno|$)/m, // Ruby
  /\((.+\.\w+)\): Failed to open stream: No such file/i, // PHP
  /([^\s:"']+\.\w+)["']?: no such file/i, // Go, Perl, and C's perror
];
const CANNOT_OPEN =
  /\b(cannot|can't|could ?n[o']t|unable to|failed to|error) (open|read|find)|not ?found|no ?such ?file/i;

/** If the program could not find a file, a sentence that says which `--input-file` would help. */
export function missesFile({ fault, stdout, stderr }: Outcome, circumstances: Circumstances): string | undefined {
  const { kata, input, habits } = circumstances;
  const lines = `${stderr}\n${stdout.slice(0, SEARCHED)}`.split("\n");
  const complaints = lines.filter((line) => line.length < 500 && CANNOT_OPEN.test(line)).join("\n");
  // Python doubles the backslashes in a path.
  const path = MISSING_FILE.map((pattern) => pattern.exec(complaints)?.[1]?.trim().replaceAll("\\\\", "\\")).find(
    Boolean,
  );
  if (path === undefined) {
    // C gives no reason: it prints the program's own words, or crashes on the file that it did not get.
    const hasGivenUp = complaints !== "" || (fault === "crash" && stdout === "" && stderr === "");
    if (habits?.dataFile === undefined || !hasGivenUp) return undefined;
    return `The source names the file ${habits.dataFile}, which is not there during a check. If the program reads its input from it, add ${option(habits.dataFile)}.`;
  }
  if (path === input.split("\n")[0]?.trim()) {
    return "The program takes its input for the name of a file. Standard input holds the case itself: read that, or open a file by a fixed name.";
  }
  // A program may try a file first, and then go on to read standard input.
  if (fault === undefined && habits?.readsStdin && stdout.trim() !== "") return undefined;
  if (languageOf(path) !== undefined || path.startsWith("/dev/")) return undefined;

  const name = relativeIfNear(path, circumstances);
  if (canHoldInput(name)) {
    return `The program could not find the file ${printable(name)}. If it reads its input from there, add ${option(name)}.`;
  }
  const short = path.split(/[/\\]/).at(-1) ?? "";
  const andOption = habits !== undefined && short === kata.inputFile ? "" : `, and add ${option(short)}`;
  return `The program could not find the file ${printable(path)}. A case cannot be put at an absolute path: make the program open just ${printable(short)}${andOption}.`;
}

/** The name for `--input-file` that would put a file at this path, if there is one; or else the path itself. */
function relativeIfNear(path: string, { folder, root = folder, scriptFolder }: Circumstances): string {
  const liesIn = (parent: string): boolean => isAbsolute(path) && levelsUp(relative(parent, path)) === 0;
  if (liesIn(root)) return relative(folder, path);
  return scriptFolder !== undefined && liesIn(scriptFolder) ? relative(scriptFolder, path) : path;
}

function option(file: string): string {
  return `--input-file ${printable(/[\s\\]/.test(file) ? `"${file}"` : file)}`;
}
