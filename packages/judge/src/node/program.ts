import { isAbsolute, normalize, sep, win32 } from "node:path";
import { InputError } from "@games/core-text";
import type { LanguageId } from "../languages/table";

/** Someone's solution as a command that runs it. No shell is involved. */
export interface Command {
  /** The command and its arguments. An argument `{}` becomes the path of a file that holds the input. */
  readonly command: readonly string[];
  /** Run it in a private copy of its folder that holds the input under this name, which may start with `../`. */
  readonly inputFile?: string | undefined;
  /** The folder that its relative paths start from. Default: the current one. */
  readonly cwd?: string | undefined;
}

/** Someone's solution as source code. It is built and run in a private copy. */
export interface Source {
  /** The path of a file, or of a folder that holds the program. */
  readonly source: string;
  /** Its language, for a file with another extension or a folder with several languages. Default: by extension. */
  readonly language?: LanguageId | undefined;
  /** A file in which it finds the input, besides standard input and the kata's own file. It may start with `../`. */
  readonly inputFile?: string | undefined;
  /** The folder that `source` is relative to. Default: the current one. */
  readonly cwd?: string | undefined;
  /** @internal Build and run it in the sandbox. See `whyNoSandbox`. */
  readonly sandbox?: boolean | undefined;
  /** @internal Whether a file's text is an untouched starter. In a folder, that is run only if there is nothing else. */
  isStarter?(text: string): boolean;
}

/** Whether a path can name the input in a private copy: it is relative, on any system, and not a folder's. */
export function canHoldInput(path: string): boolean {
  const name = normalize(path).split(sep).at(-1) ?? "";
  return !isAbsolute(path) && !win32.isAbsolute(path) && !["", ".", ".."].includes(name);
}

export function assertValid(program: Command | Source): void {
  if (!("source" in program) && !program.command[0]) throw new InputError("bad-command", "there is no command to run");
  if (program.inputFile !== undefined && !canHoldInput(program.inputFile)) {
    throw new InputError("bad-option", "the input file's name must be a relative path to a file", {
      hint: "Give the name that the program opens, such as input.txt or ../../input.txt.",
    });
  }
}
