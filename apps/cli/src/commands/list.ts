import { quote, suggest } from "@games/core-text";
import { GAMES } from "../games/list";
import { usageError } from "../io/stop";
import { answerCommand } from "./answer";
import { check } from "./check/command";
import type { Command } from "./command";
import { exportProblem } from "./export/command";
import { generate } from "./generate/command";
import { grade } from "./grade/command";
import { play } from "./play";
import { replay } from "./replay/command";
import { solve } from "./solve";
import { start } from "./start/command";

/** Every command, in the order of the help. */
export const COMMANDS: readonly Command[] = [
  ...GAMES.map(answerCommand),
  replay,
  play,
  solve,
  generate,
  start,
  check,
  grade,
  exportProblem,
];

export function findCommand(typed: string): Command {
  const command = COMMANDS.find(({ name }) => name === typed.toLowerCase());
  if (command !== undefined) return command;
  const names = COMMANDS.map(({ name }) => name);
  throw usageError(`${quote(typed)} is not a command`, suggest(typed, names));
}
