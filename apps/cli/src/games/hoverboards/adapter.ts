import type { Adapter } from "../adapter";

export const hoverboards: Adapter = {
  name: "hoverboards",
  about: "Draw and score each rider of a race",
  answer: {
    examples: [
      "hoverboards examples/hoverboards.txt --explain",
      "hoverboards examples/hoverboards.txt --svg > race.svg",
      "hoverboards --json < examples/hoverboards.txt",
    ],
    load: () => import("./commands"),
  },
  replay: {
    speed: 12,
    options: [{ name: "participant", value: "WHO", about: "a name, or a number from 1" }],
    examples: ["replay hoverboards examples/hoverboards.txt --participant Grace"],
    load: () => import("./commands"),
  },
  generate: { examples: ["generate hoverboards --seed 7"], load: () => import("./commands") },
  check: { examples: ["check hoverboards solution.py --watch"], load: () => import("./commands") },
  solve: {
    options: [{ name: "max-jump", value: "N", about: "jump at most N cells" }],
    examples: ["solve hoverboards examples/hoverboards.txt | games hoverboards"],
    load: () => import("./commands"),
  },
  start: { examples: ["start hoverboards week1 --language java"], load: () => import("./commands") },
  grade: { examples: ["grade hoverboards submissions --reports feedback"], load: () => import("./commands") },
  export: { examples: ["export hoverboards --out hoverboards.zip --seed 4711"], load: () => import("./commands") },
};
