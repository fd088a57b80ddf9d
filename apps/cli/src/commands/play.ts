import { chooseGame } from "../games/choose";
import type { Command } from "./command";

export const play: Command = {
  name: "play",
  operands: "GAME [FILE]",
  about: "Play a game by keyboard",
  part: "play",
  options: [],
  load: (args) => chooseGame(args, "play").play.load(),
};
