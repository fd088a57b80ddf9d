import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import { type FileLiteral, fileLiterals, type NamedText, replaceLiteral, spelledPath } from "./literals";

/** A way to give a program its case. Paths start from the working folder, and have `/` between their parts. */
export interface Way {
  /** Says how each case reaches the program. */
  readonly sentence: string;
  /** Whether users expect this way, so that a report need not mention it. */
  readonly isExpected?: boolean;
  /** The case is the arguments of the kata's function. The other ways run a whole program. */
  readonly callsFunction?: boolean;
  /** Whether it can work only for a program that reads its standard input. */
  readonly needsStdin?: boolean;
  /** What standard input holds. `input` is `undefined` for a run without a case. */
  stdin(input: string | undefined): string;
  /** The files that hold the case. */
  readonly files: readonly string[];
  /** The case also takes the place of each of the program's own files that has this name. */
  readonly replacedFile?: string;
  /** The file whose full path is the program's first argument. */
  readonly argumentFile?: string;
  readonly change?: SourceChange;
}

/** A change to a program's sources, which makes them open the case in place of another file. */
export interface SourceChange {
  /** The path that the author wrote. */
  readonly original: string;
  /** A source's text, changed to open `casePath`. */
  apply(text: string, casePath: string): string;
}

/** The file that holds the case, in the ways that tell the program a path. It lies in the working folder. */
export const CASE_FILE = "games-case.txt";

/** Presses of Enter: enough for a program that pauses after each step. */
const BLANK_LINES = "\n".repeat(1000);
const DEFAULT_EXPORT = /\bexport\s+default\b|\bexport\s*=|\bmodule\.exports\s*=/;

/** The ways that are worth trying, in order. `sources` starts with the entry. */
export function proposeWays(kata: Kata, sources: readonly NamedText[], callsFunctions: boolean): Way[] {
  const entry = sources[0]?.text ?? "";
  const mayHaveFunction = kata.input?.functionNames?.some((name) => entry.includes(name) || DEFAULT_EXPORT.test(entry));
  const literals = fileLiterals(sources);
  return [
    ...(callsFunctions && mayHaveFunction ? [byFunction(kata)] : []),
    byStdin(kata),
    ...(allowsPause(kata) ? [byStdinThenEnter(kata)] : []),
    byArgument(kata),
    byAskedPath(kata),
    ...literals.map((literal) => byNamedFile(kata, literal)),
    ...literals.map((literal) => byChangedLiteral(kata, literal)),
  ];
}

/** Where the kata fixes no format for the output, a program may end with "Press Enter". */
function allowsPause(kata: Kata): boolean {
  return kata.output?.adapt !== undefined;
}

export function withLineEnd(input: string): string {
  return input.endsWith("\n") ? input : `${input}\n`;
}

function byFunction({ input }: Kata): Way {
  return {
    sentence: `Each case is the arguments of its function (${input?.functionNames?.join(" or ")}).`,
    isExpected: true,
    callsFunction: true,
    stdin: () => "",
    files: [],
  };
}

/** The way that every program has, and that is taken if nothing speaks for another. */
export function byStdin(kata: Kata): Way {
  const andFile = kata.input?.file === undefined ? "" : `, and in the file ${printable(kata.input.file)}`;
  return {
    sentence: `Each case is on its standard input${andFile}.`,
    isExpected: true,
    stdin: (input) => (input === undefined ? BLANK_LINES : withLineEnd(input)),
    files: kataFiles(kata),
  };
}

function byStdinThenEnter(kata: Kata): Way {
  return {
    sentence: `${byStdin(kata).sentence} Enter is then pressed whenever it waits.`,
    needsStdin: true,
    stdin: (input) => (input === undefined ? "" : withLineEnd(input)) + BLANK_LINES,
    files: kataFiles(kata),
  };
}

function byArgument(kata: Kata): Way {
  return {
    sentence: "Each case is in a file, whose path is its first argument.",
    stdin: () => BLANK_LINES,
    files: [...kataFiles(kata), CASE_FILE],
    argumentFile: CASE_FILE,
  };
}

function byAskedPath(kata: Kata): Way {
  return {
    sentence: "Each case is in a file, whose path is the first line of its standard input.",
    needsStdin: true,
    stdin: () => `${CASE_FILE}\n${BLANK_LINES}`,
    files: [...kataFiles(kata), CASE_FILE],
  };
}

function byNamedFile(kata: Kata, literal: FileLiteral): Way {
  // A literal that starts with a separator may be the end of a path that is joined from parts.
  const path = literal.text.replace(/[/\\]+/g, "/").replace(/^(\w:)?\//, "");
  return {
    sentence: describeLiteral(literal),
    stdin: () => BLANK_LINES,
    files: [...kataFiles(kata), path],
    replacedFile: path.split("/").at(-1) as string,
  };
}

function byChangedLiteral(kata: Kata, literal: FileLiteral): Way {
  return {
    sentence: describeLiteral(literal),
    stdin: () => BLANK_LINES,
    files: [...kataFiles(kata), CASE_FILE],
    change: { original: spelledPath(literal), apply: (text, casePath) => replaceLiteral(text, literal, casePath) },
  };
}

/** The file that the statement names. Visual Studio runs a program two or three folders below its source. */
function kataFiles({ input }: Kata): string[] {
  return input?.file === undefined ? [] : ["", "../", "../../", "../../../"].map((up) => up + input.file);
}

function describeLiteral(literal: FileLiteral): string {
  const path = printable(spelledPath(literal));
  return `${printable(literal.file)}, line ${literal.line}, opens ${path}. In the check's copy, that is each case.`;
}
