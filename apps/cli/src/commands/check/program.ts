import { LANGUAGES, type Program, type Source } from "@games/judge";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { gamesCommand } from "../../io/shell";

/** The program to check: a source, or the command after `--`. */
export function chooseProgram(args: Arguments, io: Io): Program | Source {
  const { game = "", files, program: command } = args.words;
  const inputFile = args.text("input-file");
  const language = args.choice(
    "language",
    LANGUAGES.map(({ id }) => id),
  );
  const example = (...words: string[]): string => gamesCommand(["check", game, ...words], io);
  const [source, extra] = files;
  if (source === undefined && command.length === 0) {
    const hint = `For example: ${example("solution.py")}\nOr: ${example("--", "ruby", "solution.rb")}`;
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
  return { source, language, inputFile };
}
