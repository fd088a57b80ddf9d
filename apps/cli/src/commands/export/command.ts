import type { Command } from "../command";

export const exportProblem: Command = {
  name: "export",
  operands: "GAME --out PATH",
  about: "Write a problem package for Kattis and DOMjudge",
  part: "export",
  options: [
    { name: "out", value: "PATH", about: "a folder, or a file that ends in .zip" },
    { name: "seed", value: "N", about: "which random secret cases to make (default 1)" },
    { name: "force", about: "overwrite files" },
  ],
  notes: ["Anyone can make the default cases. For a real contest, keep a --seed secret."],
  load: () => import("./run"),
};
