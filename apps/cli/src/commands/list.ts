import { quote, suggest } from "@games/core-text";
import { chooseGame } from "../games/choose";
import { GAMES } from "../games/list";
import { usageError } from "../io/stop";
import { answerCommand } from "./answer";
import { check } from "./check/command";
import { type Command, READS_STDIN } from "./command";
import { exportProblem } from "./export/command";
import { grade } from "./grade/command";
import { start } from "./start/command";

const replay: Command = {
  name: "replay",
  operands: "GAME [FILE]",
  about: "Animate a game; when piped, print its frames",
  part: "replay",
  options: [{ name: "speed", value: "N", about: "frames a second, from 1 to 1000" }],
  notes: [READS_STDIN],
  load: () => import("./replay"),
};

const play: Command = {
  name: "play",
  operands: "GAME [FILE]",
  about: "Play a game by keyboard",
  part: "play",
  options: [],
  load: (args) => chooseGame(args, "play").play.load(),
};

const solve: Command = {
  name: "solve",
  operands: "GAME [FILE]",
  about: "Print the best play, as a valid input",
  part: "solve",
  options: [],
  notes: [READS_STDIN],
  load: async (args) => ({ run: (await chooseGame(args, "solve").solve.load()).printSolution }),
};

const generate: Command = {
  name: "generate",
  operands: "GAME",
  about: "Make random inputs, with their answers",
  part: "generate",
  options: [
    { name: "seed", value: "N", about: "the same seed gives the same bytes" },
    { name: "size", value: "N", about: "how long to make it, in tiles, columns or entities" },
    { name: "out", value: "DIR", about: "write inputs and answers to this folder" },
    { name: "count", value: "N", about: "how many to write there (default 1)" },
    { name: "style", value: "TOOL", about: "kattis (default), oj or jutge file names" },
    { name: "force", about: "overwrite files" },
  ],
  load: () => import("./generate"),
};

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
