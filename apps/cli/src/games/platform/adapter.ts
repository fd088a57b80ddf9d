import type { Option } from "../../arguments/arguments";
import type { Adapter } from "../adapter";

const INPUTS: Option = { name: "inputs", value: "MOVES", about: "play these, not the file's plays" };

const load = (): Promise<typeof import("./commands")> => import("./commands");

export const platform: Adapter = {
  name: "platform",
  about: "Score a player's inputs on a two-row level",
  answer: {
    options: [INPUTS],
    examples: ["platform examples/platform.txt", "platform examples/platform.txt --inputs JFUJFUJUFF --explain"],
    load,
  },
  replay: {
    speed: 2,
    options: [{ name: "play", value: "N", about: "which play, from 1" }, INPUTS],
    load,
  },
  generate: { load },
  check: { examples: ["check platform examples/platform-solution.js"], load },
  solve: {
    options: [{ name: "max-inputs", value: "N", about: "use at most N inputs" }],
    examples: ["solve platform examples/platform.txt --max-inputs 6"],
    load,
  },
  play: {
    options: [
      { name: "seed", value: "N", about: "which level to generate when there is no file" },
      { name: "size", value: "N", about: "its number of tiles (default 20)" },
    ],
    examples: ["play platform", "play platform examples/platform.txt"],
    load: () => import("./play"),
  },
  start: { examples: ["start platform --language javascript"], load },
  grade: {
    examples: ["grade platform class.zip --gradebook worksheet.csv --csv marks.csv"],
  },
  export: { examples: ["export platform --out platform"], load },
};
