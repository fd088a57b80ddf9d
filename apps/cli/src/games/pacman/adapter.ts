import type { Option } from "../../arguments/arguments";
import type { Adapter } from "../adapter";

const RULE_OPTIONS: readonly Option[] = [
  { name: "game-over", value: "WHEN", about: "zero (default), below-zero or never" },
  { name: "ghost-chain", value: "HOW", about: "keep (default) or reset-on-death" },
  { name: "fifth-ghost", value: "HOW", about: "cap (default), restart or double" },
  { name: "extra-life", value: "WHEN", about: "every (default) 10,000 points, or once" },
  { name: "points", value: "N", about: "the starting score (default 5000)" },
  { name: "lives", value: "N", about: "the starting lives (default 3)" },
];
const PATTERN: Option = { name: "pattern", value: "REGEX", about: "two groups: points, lives gained" };

const load = (): Promise<typeof import("./commands")> => import("./commands");

export const pacman: Adapter = {
  name: "pacman",
  about: "Score a CSV of Pac-Man's collisions",
  answer: {
    options: RULE_OPTIONS,
    examples: ["pacman examples/pacman.csv", "pacman examples/pacman.csv --game-over below-zero --explain"],
    load,
  },
  replay: { speed: 4, options: RULE_OPTIONS, load },
  generate: {
    options: RULE_OPTIONS,
    examples: ["generate pacman --count 20 --out tests --style oj"],
    load,
  },
  check: {
    options: [PATTERN, ...RULE_OPTIONS],
    examples: ["check pacman Main.java --strict", "check pacman -- awk -f solution.awk {}"],
    load,
  },
  play: {
    options: [
      { name: "seed", value: "N", about: "repeat a game" },
      { name: "auto", about: "let a built-in player play" },
      { name: "record", value: "FILE", about: "write the collisions as a kata file" },
      { name: "force", about: "let --record overwrite a file" },
      ...RULE_OPTIONS,
    ],
    examples: ["play pacman", "play pacman --auto --seed 1 --record game.csv"],
    load: () => import("./play"),
  },
  start: {
    options: [PATTERN, ...RULE_OPTIONS],
    examples: ["start pacman --language python --points 0 --lives 5"],
    load,
  },
  grade: {
    options: [
      { name: "any-reading", about: "accept any one reading of the rules, as check does" },
      PATTERN,
      ...RULE_OPTIONS,
    ],
    examples: ["grade pacman submissions --extra-life once"],
  },
  export: { options: RULE_OPTIONS, examples: ["export pacman --out pacman.zip"], load },
};
