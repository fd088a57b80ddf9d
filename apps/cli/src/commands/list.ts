import type { Arguments } from "./arguments";
import type { Io } from "./io";

export type Game = "platform" | "hoverboards" | "pacman";

export interface Option {
  readonly name: string;
  /** What its value is called in the help; none for a flag. */
  readonly value?: string;
  readonly about: string;
  /** The one game that it applies to. */
  readonly only?: Game;
}

/** What is known of a command without loading it. */
export interface Command {
  readonly name: string;
  readonly operands: string;
  readonly about: string;
  /** The games that its first operand may name. */
  readonly games?: readonly Game[];
  readonly runsProgram?: boolean;
  readonly options: readonly Option[];
  readonly examples: readonly string[];
  load(): Promise<{ run(args: Arguments, io: Io): Promise<number> }>;
}

const GAMES: readonly Game[] = ["platform", "hoverboards", "pacman"];

const FORMS: readonly Option[] = [
  { name: "json", about: "print one JSON object a line" },
  { name: "explain", about: "show each step and its points" },
];
const INPUTS: Option = { name: "inputs", value: "MOVES", about: "play these, not the file's plays", only: "platform" };
export const RULE_OPTIONS: readonly Option[] = [
  { name: "game-over", value: "WHEN", about: "zero (default), below-zero or never", only: "pacman" },
  { name: "ghost-chain", value: "HOW", about: "keep (default) or reset-on-death", only: "pacman" },
  { name: "fifth-ghost", value: "HOW", about: "cap (default), restart or double", only: "pacman" },
  { name: "extra-life", value: "WHEN", about: "every (default) 10,000 points, or once", only: "pacman" },
  { name: "points", value: "N", about: "the starting score (default 5000)", only: "pacman" },
  { name: "lives", value: "N", about: "the starting lives (default 3)", only: "pacman" },
];

type Loaded = ReturnType<Command["load"]>;

export const COMMANDS: readonly Command[] = [
  {
    name: "platform",
    operands: "[FILE]",
    about: "Score a player's inputs on a two-row level",
    options: [INPUTS, ...FORMS],
    examples: ["platform examples/platform.txt", "platform examples/platform.txt --inputs JFUJFUJUFF --explain"],
    load: (): Loaded => import("./commands/platform"),
  },
  {
    name: "hoverboards",
    operands: "[FILE]",
    about: "Draw and score each rider of a race",
    options: FORMS,
    examples: ["hoverboards examples/hoverboards.txt", "hoverboards --json < examples/hoverboards.txt"],
    load: (): Loaded => import("./commands/hoverboards"),
  },
  {
    name: "pacman",
    operands: "[FILE]",
    about: "Score a CSV of Pac-Man's collisions",
    options: [...RULE_OPTIONS, ...FORMS],
    examples: ["pacman examples/pacman.csv", "pacman examples/pacman.csv --game-over below-zero --explain"],
    load: (): Loaded => import("./commands/pacman"),
  },
  {
    name: "replay",
    operands: "GAME [FILE]",
    about: "Animate a game; when piped, print its frames",
    games: GAMES,
    options: [
      { name: "speed", value: "N", about: "frames a second, from 1 to 1000" },
      { name: "participant", value: "WHO", about: "a name, or a number from 1", only: "hoverboards" },
      { name: "play", value: "N", about: "which play, from 1", only: "platform" },
      INPUTS,
      ...RULE_OPTIONS,
    ],
    examples: ["replay hoverboards examples/hoverboards.txt --participant Grace"],
    load: (): Loaded => import("./commands/replay"),
  },
  {
    name: "play",
    operands: "platform [FILE]",
    about: "Play a level by keyboard",
    games: ["platform"],
    options: [
      { name: "seed", value: "N", about: "which level to generate when there is no file" },
      { name: "size", value: "N", about: "its number of tiles (default 20)" },
    ],
    examples: ["play platform", "play platform examples/platform.txt"],
    load: (): Loaded => import("./commands/play"),
  },
  {
    name: "solve",
    operands: "GAME [FILE]",
    about: "Print the best play, as a valid input",
    games: ["platform", "hoverboards"],
    options: [
      { name: "max-inputs", value: "N", about: "use at most N inputs", only: "platform" },
      { name: "max-jump", value: "N", about: "jump at most N cells", only: "hoverboards" },
    ],
    examples: [
      "solve hoverboards examples/hoverboards.txt | games hoverboards",
      "solve platform examples/platform.txt --max-inputs 6",
    ],
    load: (): Loaded => import("./commands/solve"),
  },
  {
    name: "generate",
    operands: "GAME",
    about: "Make random inputs, with their answers",
    games: GAMES,
    options: [
      { name: "seed", value: "N", about: "the same seed gives the same bytes" },
      { name: "size", value: "N", about: "tiles (10), columns (60) or entities (80)" },
      { name: "out", value: "DIR", about: "write inputs and answers to this folder" },
      { name: "count", value: "N", about: "how many to write there (default 1)" },
      { name: "style", value: "TOOL", about: "kattis (default), oj or jutge file names" },
      { name: "force", about: "overwrite files" },
      ...RULE_OPTIONS,
    ],
    examples: ["generate hoverboards --seed 7", "generate pacman --count 20 --out tests --style oj"],
    load: (): Loaded => import("./commands/generate"),
  },
  {
    name: "check",
    operands: "GAME -- COMMAND...",
    about: "Find where your own program goes wrong",
    games: GAMES,
    runsProgram: true,
    options: [
      { name: "count", value: "N", about: "how many cases to generate (default 100)" },
      { name: "seed", value: "N", about: "which cases to generate (default 1)" },
      { name: "cases", value: "PATH", about: "run this file or folder of inputs instead" },
      { name: "input-file", value: "NAME", about: "give each input as a file of this name" },
      { name: "timeout", value: "SECONDS", about: "stop a run after this long (default 5)" },
      { name: "ignore-trailing-space", about: "accept a difference in trailing spaces" },
      { name: "save", value: "FILE", about: "keep the failing input" },
      { name: "force", about: "let --save overwrite a file" },
      { name: "json", about: "print the report as one JSON object" },
      { name: "pattern", value: "REGEX", about: "two groups: points, lives gained", only: "pacman" },
      ...RULE_OPTIONS,
    ],
    examples: [
      "check hoverboards -- python3 solution.py   # input on standard input",
      "check pacman -- java Main {}               # {} is the input's file",
      "check platform solution.js                 # it defines edaPlatform",
    ],
    load: (): Loaded => import("./commands/check"),
  },
];
