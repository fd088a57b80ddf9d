import { type Command, READS_STDIN } from "../command";

export const replay: Command = {
  name: "replay",
  operands: "GAME [FILE]",
  about: "Animate a game; when piped, print its frames",
  part: "replay",
  options: [{ name: "speed", value: "N", about: "frames a second, from 1 to 1000" }],
  notes: [READS_STDIN],
  load: () => import("./run"),
};
