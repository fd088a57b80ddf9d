import type { Report } from "@games/judge";
import type { Arguments } from "../../arguments/arguments";
import { gameNamed } from "../../games/choose";
import type { Io } from "../../io/io";
import { gamesCommand } from "../../io/shell";

/** Options that say what to do with a report, and not how to get it. */
const NOT_REPEATED = ["save", "force", "json", "watch"];
const CASE_OPTIONS = ["seed", "count", "cases"];

/**
 * The command that meets the same failure again: on the same cases or, if the input was saved, on that alone.
 *
 * Alone, the saved input might pass under a reading that other cases ruled out. So its command names the reading. That is
 * possible for our games, whose readings are written as options.
 */
export function repeatCommand({ words }: Arguments, { reading }: Report, io: Io, saved?: string): string {
  const readingWords = reading.startsWith("--") ? reading.split(" ") : [];
  const added = saved === undefined ? [] : ["--cases", saved, ...readingWords];
  const dropped = saved === undefined ? NOT_REPEATED : [...NOT_REPEATED, ...CASE_OPTIONS];
  return checkCommand(words, added, dropped, io);
}

/** The same check, which also saves its failing input. */
export function saveCommand({ words }: Arguments, path: string, io: Io): string {
  return checkCommand(words, ["--save", path], NOT_REPEATED, io);
}

/** The command that explains a saved input, under the rules that the check used. A user's own kata has none. */
export function explainCommand(args: Arguments, path: string, io: Io): string | undefined {
  const game = gameNamed(args.game);
  const rules = (game?.answer.options ?? []).filter(({ name }) => args.flag(name));
  const words = rules.flatMap(({ name }) => optionWords(name, args.text(name)));
  return game && gamesCommand([game.name, path, ...words, "--explain"], io);
}

function checkCommand(words: Arguments["words"], added: readonly string[], dropped: readonly string[], io: Io): string {
  const kept = [...words.options]
    .filter(([name]) => !dropped.includes(name) && !added.includes(`--${name}`))
    .flatMap(([name, value]) => optionWords(name, value));
  const program = words.program.length > 0 ? ["--", ...words.program] : words.files;
  const game = words.game === undefined ? [] : [words.game];
  return gamesCommand(["check", ...game, ...added, ...kept, ...program], io);
}

export function optionWords(name: string, value: string | undefined): string[] {
  if (value === undefined) return [`--${name}`];
  return value.startsWith("--") ? [`--${name}=${value}`] : [`--${name}`, value];
}
