import type { Command } from "../command";

export const generate: Command = {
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
  load: () => import("./run"),
};
