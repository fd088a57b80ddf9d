import type { Arguments } from "../arguments/arguments";
import type { Adapter, Handler } from "../games/adapter";
import { chooseGame } from "../games/choose";
import { GAMES } from "../games/list";
import { type Command, READS_STDIN } from "./command";

/** The command that has a game's own name. */
export function answerCommand({ name, about, answer }: Adapter): Command {
  return {
    name,
    operands: "[FILE]",
    about,
    options: [
      ...(answer.options ?? []),
      { name: "json", about: "print one JSON object a line" },
      { name: "explain", about: "show each step and its points" },
      { name: "svg", about: "print a picture, for a slide or a handout" },
    ],
    notes: [READS_STDIN],
    examples: answer.examples,
    async load(args: Arguments): Promise<{ run: Handler }> {
      const [form, other] = ["json", "explain", "svg"].filter((flag) => args.flag(flag));
      if (other !== undefined) throw args.error(`choose --${form} or --${other}, not both`);
      const code = await answer.load();
      return {
        run: form === "svg" ? code.printPicture : form === "explain" ? code.printExplanation : code.printAnswer,
      };
    },
  };
}

const replay: Command = {
  name: "replay",
  operands: "GAME [FILE]",
  about: "Animate a game; when piped, print its frames",
  options: [{ name: "speed", value: "N", about: "frames a second, from 1 to 1000" }],
  notes: [READS_STDIN],
  load: () => import("./replay"),
};

const play: Command = {
  name: "play",
  operands: "GAME [FILE]",
  about: "Play a game by keyboard",
  options: [],
  load: (args) => chooseGame(args, "play").play.load(),
};

const solve: Command = {
  name: "solve",
  operands: "GAME [FILE]",
  about: "Print the best play, as a valid input",
  options: [],
  notes: [READS_STDIN],
  load: async (args) => ({ run: (await chooseGame(args, "solve").solve.load()).printSolution }),
};

const generate: Command = {
  name: "generate",
  operands: "GAME",
  about: "Make random inputs, with their answers",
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

/** The commands whose time is mostly start-up. They are found without loading the list of the others. */
export const QUICK_COMMANDS: readonly Command[] = [...GAMES.map(answerCommand), replay, play, solve, generate];
