import { basename, isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Outcome } from "../core/runner";
import { languageOf } from "../source/languages";
import { levelsUp } from "./files/private-copy";
import { canHoldInput } from "./program";
import type { Project } from "./sources/find-source";

/** What is known about a run, besides its outcome. */
export interface Circumstances {
  readonly kata: Kata;
  readonly input: string;
  /** Its working folder. */
  readonly folder: string;
  /** The top of its private copy, if it had one. */
  readonly root?: string | undefined;
  readonly project?: Project | undefined;
  /** What {@link namedDataFile} found. */
  readonly dataFile?: string | undefined;
  /** Whether a function was called. */
  readonly isCall?: boolean | undefined;
}

/** How much of an output is searched for clues. */
const SEARCHED = 20_000;

/** How languages and tools report a missing file. */
const MISSING_FILE = [
  /ENOENT: no such file or directory, \w+ '(.+)'/, // Node.js
  /No such file or directory: ['"](.+)['"]/, // Python
  /NoSuchFileException: (.+)/, // Java
  /(?:^|: )([^:\n]+|\w:[^:\n]+) \((?:No such file or directory|The system cannot find the \w+ specified)\)/m, // Java
  /Could not find (?:file|a part of the path) ['"](.+)['"]/, // .NET
  /No such file or directory @ \w+ - (.+?)(?: \(Errno|$)/m, // Ruby
  /\((.+\.\w+)\): Failed to open stream: No such file/i, // PHP
  /(?:^|: |\bopen )["']?([^\s:"']+\.\w+)["']?(?:: | \()no such file/im, // Go, awk, the shell, and C's perror
];
const CANNOT_OPEN = /\b(cannot|can't|could ?n[o']t|unable to|failed to|error) (open|read|find)|not found|no such file/i;
/** What a program that wants more input says when there is none, and no terminal. */
const NO_MORE_INPUT =
  /EOFError|NoSuchElementException|EndOfStream|Cannot read keys|\/dev\/tty|setRawMode|Inappropriate ioctl|msvcrt|System\.console/;
const ASKS_FOR_KEY = /\b(press|hit|any key|again\?)/i;

/** Whether an output is right under any reading of the rules. */
export function isRight(kata: Kata, input: string, output: string): boolean {
  return kata.readings.some((reading) => kata.compare(input, output, { reading }) === undefined);
}

/** Adds hints about causes outside the game's rules, and takes the private copy's path out of error messages. */
export function explainRun<Result extends Outcome>(outcome: Result, circumstances: Circumstances): Result {
  const { folder, root, project, isCall } = circumstances;
  const hint = isCall
    ? printsInsteadOfReturning(outcome, circumstances)
    : (waitsAfterAnswer(outcome, circumstances) ??
      missesFile(outcome, circumstances) ??
      promptsFirst(outcome, circumstances));
  const hints = [...(hint === undefined ? [] : [hint]), ...(project === undefined ? [] : sourceHints(project))];
  const prefixes = root === undefined ? [] : [`${pathToFileURL(folder)}/`, folder + sep];
  const stderr = prefixes.reduce((text, prefix) => text.replaceAll(prefix, ""), outcome.stderr);
  return { ...outcome, stderr, hints: hints.length > 0 ? hints : undefined };
}

const knownHints = new WeakMap<Project, string[]>();

/** Hints about what a source holds that cannot work as its author meant. */
export function sourceHints(project: Project): string[] {
  const { path, text, content } = project.entry;
  if (knownHints.has(project)) return knownHints.get(project) as string[];
  const name = printable(basename(path));
  const hints: string[] = [];
  // Alone in quotes, it is a character that the program looks for, such as a coin's °.
  if (typeof content !== "string" && /(["'])\uFFFD\1/.test(text) && !/^#.*coding[:=]/m.test(text)) {
    hints.push(`${name} is not saved as UTF-8, so a character in it is misread. Save it as UTF-8.`);
  }
  if (
    project.language.id === "typescript" &&
    /^(export )?namespace [\w.]+\s*\{\s*$(\n[ \t].*|\n)*?\n\s+export (function|const|let|var|class|enum)\b/m.test(text)
  ) {
    hints.push(`${name} has code in a namespace, which the check cannot run. Move that code out of the namespace.`);
  }
  knownHints.set(project, hints);
  return hints;
}

/** A data file that a source names, if it names none of those in which it is given the case. */
export function namedDataFile({ files, entry }: Project, given: readonly string[]): string | undefined {
  const quoted = [...entry.text.matchAll(/["']([\w./-]+\.(?:txt|in|inp|csv|dat))["']/gi)].map(([, name = ""]) => name);
  if (given.some((name) => files.some(({ text }) => text.includes(`"${name}"`) || text.includes(`'${name}'`)))) return;
  return quoted.find((name) => canHoldInput(name) && !/out|log|result/i.test(name));
}

/** The judge itself notices a wait after an output that is right. This is for one that a prompt has made wrong. */
function waitsAfterAnswer({ fault, stdout, stderr }: Outcome, { kata, input }: Circumstances): string | undefined {
  const ranOutOfInput = fault === "crash" && NO_MORE_INPUT.test(stderr);
  if (!ranOutOfInput && !ASKS_FOR_KEY.test(stdout.slice(0, SEARCHED))) return undefined;
  const answer = kata.answer(input).trimEnd();
  const rest = stdout.slice(answer.length, answer.length + SEARCHED);
  if (!stdout.startsWith(answer) || !/^\s/.test(rest) || isRight(kata, input, stdout)) return undefined;
  if (!ranOutOfInput && !ASKS_FOR_KEY.test(rest)) return undefined;
  return "The program prints the right answer, and then waits for a key or for more input. Remove that: nothing comes after the case.";
}

function missesFile(
  { fault, stdout, stderr }: Outcome,
  { kata, input, folder, root, dataFile }: Circumstances,
): string | undefined {
  const text = `${stderr}\n${stdout.slice(0, SEARCHED)}`;
  const complains = CANNOT_OPEN.test(text) || /NoSuchFile|FileNotFound/.test(text);
  const lines = complains ? text.split("\n").filter((line) => line.length < 500) : [];
  const path = MISSING_FILE.map((pattern) => pattern.exec(lines.join("\n"))?.[1]?.trim()).find(Boolean);
  if (path === undefined) {
    // C gives no reason: it prints the program's own words, or crashes on the file that it did not get.
    if (dataFile === undefined || !(complains || (fault === "crash" && stdout === "" && stderr === "")))
      return undefined;
    return `The source names the file ${dataFile}, which is not there during a check. If the program reads its input from it, add --input-file ${dataFile}.`;
  }
  // A program may try a file first, and then go on to read standard input.
  if (fault === undefined && isRight(kata, input, stdout)) return undefined;
  if (languageOf(path) !== undefined || path.startsWith("/dev/")) return undefined;
  const isNear =
    isAbsolute(path) && (root === undefined ? levelsUp(relative(folder, path)) === 0 : path.startsWith(root));
  const name = isNear ? relative(folder, path) : path;
  const option = (file: string): string => `--input-file ${printable(/[\s\\]/.test(file) ? `"${file}"` : file)}`;
  if (canHoldInput(name)) {
    return `The program could not find the file ${printable(name)}. If it reads its input from there, add ${option(name)}.`;
  }
  const short = path.split(/[/\\]/).at(-1) ?? "";
  return `The program could not find the file ${printable(path)}. A case cannot be put at an absolute path: make the program open ${printable(short)}, and add ${option(short)}.`;
}

function promptsFirst({ fault, stdout }: Outcome, { kata, input }: Circumstances): string | undefined {
  const prompt = /^.{0,80}?\b(enter|input|type|paste)\b.{0,80}?[:?>]/i.exec(stdout)?.[0];
  if (fault !== undefined || prompt === undefined || isRight(kata, input, stdout)) return undefined;
  if (!stdout.trimEnd().endsWith(kata.answer(input).trimEnd())) return undefined;
  return "The program prints the right answer, but a prompt before it. Remove the prompt, or print it to standard error.";
}

function printsInsteadOfReturning({ stdout, stderr }: Outcome, { kata, input }: Circumstances): string | undefined {
  if (!/^(undefined|None)\n$/.test(stdout) || !isRight(kata, input, stderr.trimEnd().split("\n").at(-1) ?? "")) return;
  return "The function prints the right answer, but returns nothing. It must return the answer.";
}
