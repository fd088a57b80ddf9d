import { chooseGame } from "../games/choose";
import { type Command, READS_STDIN } from "./command";

export const solve: Command = {
  name: "solve",
  operands: "GAME [FILE]",
  about: "Print the best play, as a valid input",
  part: "solve",
  options: [],
  notes: [READS_STDIN],
  load: (args) => chooseGame(args, "solve").solve.load(),
};
