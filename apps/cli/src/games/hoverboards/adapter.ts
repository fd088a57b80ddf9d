import type { Adapter } from "../adapter";

const load = (): Promise<typeof import("./commands")> => import("./commands");

export const hoverboards: Adapter = {
  name: "hoverboards",
  about: "Draw and score each rider of a race",
  answer: {
    examples: [
      "hoverboards examples/hoverboards.txt --explain",
      "hoverboards examples/hoverboards.txt --svg > race.svg",
      "hoverboards --json < examples/hoverboards.txt",
    ],
    load,
  },
  replay: {
    speed: 12,
    options: [{ name: "participant", value: "WHO", about: "a name, or a number from 1" }],
    examples: ["replay hoverboards examples/hoverboards.txt --participant Grace"],
    load,
  },
  generate: { examples: ["generate hoverboards --seed 7"], load },
  check: { examples: ["check hoverboards solution.py --watch"], load },
  solve: {
    options: [{ name: "max-jump", value: "N", about: "jump at most N cells" }],
    examples: ["solve hoverboards examples/hoverboards.txt | games hoverboards"],
    load,
  },
  start: { examples: ["start hoverboards week1 --language java"], load },
  grade: { examples: ["grade hoverboards submissions --reports feedback"] },
  export: { examples: ["export hoverboards --out hoverboards.zip --seed 4711"], load },
};
