import { isAbsolute, relative } from "node:path";
import { printable } from "@games/core-text";
import type { Note } from "@games/core-text/check";
import type { Outcome } from "../../core/runner";
import { languageOf } from "../../languages/table";
import { isInside } from "../../system/list";
import { canHoldInput } from "../program";

/** How languages and tools report a missing file. */
const MISSING_FILE = [
  /(?:such file or directory(?:, \w+|:)|Could not find (?:file|a part of the path)) ['"](.+)['"]/i, // Node.js, Python, .NET
  /(?:NoSuchFileException:|No such file or directory @ \w+ -) (.+?)(?: \(Errno|$)/m, // Java, Ruby
  /(?:^|: )(?:cannot open )?(\w:[^:\n]+|[^:\n]+) \((?:No such file or directory|The system cannot find)/m, // Java, awk
  /([^\s:"'(]+\.\w+)["')]?: (?:Failed to open stream: )?no such file/i, // Go, PHP, Perl, the shell, and C's perror
];
const SEARCHED = 20_000;

/** Adds notes to a run that could not find a file. `--input-file` can put a case in and around `folders`. */
export function withMissingFile<Ended extends Outcome>(
  outcome: Ended,
  input: string,
  folders: readonly string[],
): Ended {
  const { fault, stdout, stderr } = outcome;
  const lines = `${stderr}\n${stdout.slice(0, SEARCHED)}`.split("\n");
  const complaints = lines.filter((line) => line.length < 500 && /no ?such ?file|(could |can)not find/i.test(line));
  const found = MISSING_FILE.map((pattern) => pattern.exec(complaints.join("\n"))?.[1]).find(Boolean);
  // Python doubles the backslashes in a path.
  const path = found?.trim().replaceAll("\\\\", "\\");
  if (path === undefined || languageOf(path) !== undefined || path.startsWith("/dev/")) return outcome;

  // A program may try a file first, and then go on without it.
  const kind = fault === "crash" || stdout.trim() === "" ? "cause" : "warning";
  const folder = folders.find((each) => isAbsolute(path) && isInside(path, each));
  const name = folder === undefined ? path : relative(folder, path);
  const notes: Note[] = [...(outcome.notes ?? [])];
  if (path === input.split("\n")[0]?.trim()) {
    const text = "The program takes its input for the name of a file. Standard input holds the case itself: read that.";
    return { ...outcome, notes: [...notes, { kind, text }] };
  }
  notes.push({ kind, text: `The program could not find the file ${printable(name)}.` });
  if (canHoldInput(name)) {
    notes.push({
      kind: "advice",
      text: `If the program reads its input from ${printable(name)}`,
      option: "input-file",
      value: name,
    });
  }
  return { ...outcome, notes };
}
