import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { SourceText } from "../languages/javascript/script";
import { type FileLiteral, fileLiterals, spelledPath } from "./literals";

/** A way to give a program its case. */
export type Way =
  | { readonly kind: "function" | "stdin" | "stdin-then-enter" | "argument" }
  /** The case is in the file that a literal names; or, for `changed-literal`, the literal is changed to its path. */
  | { readonly kind: "named-file" | "changed-literal"; readonly literal: FileLiteral };

/** The file whose path is the first argument, or takes the place of a literal. It lies in the working folder. */
export const CASE_FILE = "games-case.txt";

/** Presses of Enter: enough for a program that pauses after each step. */
const BLANK_LINES = "\n".repeat(1000);
const DEFAULT_EXPORT = /\bexport\s+default\b|\bexport\s*=|\bmodule\.exports\s*=/;

/** The ways that are worth trying, in order. `sources` starts with the entry. */
export function proposeWays(kata: Kata, sources: readonly SourceText[], callsFunctions: boolean): Way[] {
  const entry = sources[0]?.text ?? "";
  const mayHaveFunction = kata.functionNames?.some((name) => entry.includes(name) || DEFAULT_EXPORT.test(entry));
  const literals = fileLiterals(sources);
  return [
    ...(callsFunctions && mayHaveFunction ? [{ kind: "function" } as const] : []),
    { kind: "stdin" },
    ...(allowsPause(kata) ? [{ kind: "stdin-then-enter" } as const] : []),
    { kind: "argument" },
    ...literals.map((literal) => ({ kind: "named-file", literal }) as const),
    ...literals.map((literal) => ({ kind: "changed-literal", literal }) as const),
  ];
}

/** Where the kata fixes no format for the output, a program may end with "Press Enter". */
export function allowsPause(kata: Kata): boolean {
  return kata.adapt !== undefined;
}

export function withLineEnd(input: string): string {
  return input.endsWith("\n") ? input : `${input}\n`;
}

/** What a whole program's standard input holds. `input` is `undefined` for a run without a case. */
export function stdinOf({ kind }: Way, input: string | undefined): string {
  if (input === undefined || (kind !== "stdin" && kind !== "stdin-then-enter")) return BLANK_LINES;
  return withLineEnd(input) + (kind === "stdin" ? "" : BLANK_LINES);
}

/** The files that hold the case, relative to the working folder, with `/` between their parts. */
export function caseFilesOf(kata: Kata, way: Way): string[] {
  if (way.kind === "function") return [];
  // Visual Studio runs a program two or three folders below its source.
  const files = kata.inputFile === undefined ? [] : ["", "../", "../../", "../../../"].map((up) => up + kata.inputFile);
  if (way.kind === "argument" || way.kind === "changed-literal") files.push(CASE_FILE);
  // A literal that starts with a separator may be the end of a path that is joined from parts.
  if (way.kind === "named-file") files.push(way.literal.text.replace(/[/\\]+/g, "/").replace(/^(\w:)?\//, ""));
  return files;
}

/** A sentence that says how each case reaches the program. */
export function describeWay(kata: Kata, way: Way): string {
  const andFile = kata.inputFile === undefined ? "" : `, and in the file ${printable(kata.inputFile)}`;
  switch (way.kind) {
    case "function":
      return `Each case is the arguments of its function (${kata.functionNames?.join(" or ")}).`;
    case "stdin":
      return `Each case is on its standard input${andFile}.`;
    case "stdin-then-enter":
      return `Each case is on its standard input${andFile}. Enter is then pressed whenever it waits.`;
    case "argument":
      return "Each case is in a file, whose path is its first argument.";
    default: {
      const { file, line } = way.literal;
      const path = printable(spelledPath(way.literal));
      return `${printable(file)}, line ${line}, opens ${path}. In the check's copy, that is each case.`;
    }
  }
}
