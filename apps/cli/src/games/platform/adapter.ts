import type { Option } from "../../arguments/arguments";
import type { Adapter } from "../adapter";

const INPUTS: Option = { name: "inputs", value: "MOVES", about: "play these, not the file's plays" };

export const platform: Adapter = {
  name: "platform",
  about: "Score a player's inputs on a two-row level",
  answer: {
    options: [INPUTS],
    examples: ["platform examples/platform.txt", "platform examples/platform.txt --inputs JFUJFUJUFF --explain"],
    load: () => import("./commands"),
  },
  replay: {
    speed: 2,
    options: [{ name: "play", value: "N", about: "which play, from 1" }, INPUTS],
    load: () => import("./commands"),
  },
  generate: { load: () => import("./commands") },
  check: { examples: ["check platform examples/platform-solution.js"], load: () => import("./commands") },
  solve: {
    options: [{ name: "max-inputs", value: "N", about: "use at most N inputs" }],
    examples: ["solve platform examples/platform.txt --max-inputs 6"],
    load: () => import("./commands"),
  },
  play: {
    options: [
      { name: "seed", value: "N", about: "which level to generate when there is no file" },
      { name: "size", value: "N", about: "its number of tiles (default 20)" },
    ],
    examples: ["play platform", "play platform examples/platform.txt"],
    load: () => import("./play"),
  },
  start: { examples: ["start platform --language javascript"], load: () => import("./commands") },
  grade: {
    examples: ["grade platform class.zip --gradebook worksheet.csv --csv marks.csv"],
    load: () => import("./commands"),
  },
  export: { examples: ["export platform --out platform"], load: () => import("./commands") },
};
