import { statSync } from "node:fs";
import { resolve } from "node:path";
import { isStarter } from "@games/classroom/starters";
import { printable } from "@games/core-text";
import { type Command, LANGUAGES, type Source, sourceFiles } from "@games/judge";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { isFile } from "../../io/paths";
import { gamesCommand } from "../../io/shell";

/** The program to check: the one source among `files`, or the command after `--`. */
export function chooseProgram(files: readonly string[], args: Arguments, io: Io): Command | Source {
  const command = args.words.program;
  const game = args.game ?? args.words.game;
  const inputFile = args.text("input-file");
  const language = args.choice(
    "language",
    LANGUAGES.map(({ id }) => id),
  );
  const example = (...words: string[]): string => gamesCommand(["check", game ?? [], words].flat(), io);
  const [source, extra] = files;
  if (source === undefined && command.length === 0) {
    const hint = `For example: ${example("solution.py")}\nOr: ${example("--", "php", "solution.php")}`;
    throw args.error("check needs a source file, or a command after --", hint);
  }
  if (source === undefined) {
    if (language !== undefined) throw args.error("--language is for a source file, not for a command");
    return { command, inputFile };
  }
  if (command.length > 0) throw args.error("give a source file or a command after --, not both");
  if (extra !== undefined) {
    const hint = `For a program in several files, name the main one. For a command: ${example("--", ...files)}`;
    throw args.error("check takes one source file, or a command after --", hint);
  }
  return { source, language, inputFile, isStarter };
}

/** A source's files; or, for a command such as `php solution.php`, those of its words that are files. */
export function filesOf(program: Command | Source): string[] {
  if ("source" in program) return sourceFiles(program);
  return program.command.map((word) => resolve(word)).filter(isFile);
}

/** Refuses a `--save` that names one of the program's own files, by any path. */
export function refuseToOverwrite(program: Command | Source, args: Arguments): void {
  const path = args.path("save");
  if (path === undefined || !isFile(path)) return;
  const identity = (file: string): string => {
    const { dev, ino } = statSync(file, { bigint: true });
    return `${dev} ${ino}`;
  };
  if (!filesOf(program).map(identity).includes(identity(path))) return;
  throw args.error(
    `--save would overwrite ${printable(path)}, which is part of the program`,
    "Give another name, such as failed.in.",
  );
}
