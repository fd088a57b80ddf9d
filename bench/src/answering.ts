// How fast the CLI answers: large inputs, start-up, and growth with the input's size.
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Benchmark, Trial } from "./benchmark";
import { type Command, output } from "./measure";
import { path } from "./paths";
import { AWK, EXAMPLE, WORKLOAD_NAMES, workload } from "./workloads";

const BARE_NODE: Command = [process.execPath, "-e", "0"];

function floor(file: string, answer: string): Command {
  return [process.execPath, path("bench/programs/floor.cjs"), file, String(Buffer.byteLength(answer))];
}

/** Writes a workload's input, and checks the CLI's answer to it. */
function answering(name: string, scale: number, games: Command, folder: string): Trial & { file: string } {
  const { game, input, expected } = workload(name, scale);
  const file = join(folder, `${name}-${scale}.txt`);
  writeFileSync(file, input);
  const command = [...games, game, file];
  const answer = output(command);
  if (answer !== expected(file)) throw new Error(`The answer to ${name} at scale ${scale} is wrong.`);
  return { command, yardstick: floor(file, answer), file };
}

function solving(games: Command, folder: string): Trial {
  const { file } = answering("hoverboards-long", 1, games, folder);
  const command = [...games, "solve", "hoverboards", file];
  const plan = output(command);
  const lastWord = output([...games, "hoverboards"], plan)
    .split(" ")
    .at(-1);
  // A rider can be in the air on the top row, at height 5, from column 34 to the finish: the best is no worse.
  if (!(Number(lastWord) >= 5 * (75_000 - 34))) throw new Error("The solver's plan is not the best.");
  return { command, yardstick: floor(file, plan) };
}

export const LARGE_INPUTS: readonly Benchmark[] = [
  ...WORKLOAD_NAMES.map((name) => ({
    name,
    against: "the floor",
    bound: 4,
    rounds: 15,
    prepare: (games: Command, folder: string): Trial => answering(name, 1, games, folder),
  })),
  {
    name: "pacman-in-awk",
    against: "the floor",
    rounds: 3,
    prepare(games, folder): Trial {
      const { file, yardstick } = answering("pacman", 1, games, folder);
      return { command: [...AWK, file], yardstick };
    },
  },
  { name: "solve-hoverboards-long", against: "the floor", bound: 10, rounds: 15, prepare: solving },
];

export const START_UP: readonly Benchmark[] = [
  {
    name: "example",
    against: "node -e 0",
    bound: 1.5,
    rounds: 45,
    prepare: (games): Trial => ({ command: [...games, "hoverboards", EXAMPLE], yardstick: BARE_NODE }),
  },
  {
    name: "example-by-launcher",
    against: "node -e 0",
    rounds: 45,
    prepare([node = "", bundle = ""]): Trial {
      return { command: [node, join(bundle, "../../../../games"), "hoverboards", EXAMPLE], yardstick: BARE_NODE };
    },
  },
];

export const GROWTH: readonly Benchmark[] = WORKLOAD_NAMES.map((name) => ({
  name: `${name}-x10`,
  against: "a tenth of the input",
  bound: 11,
  rounds: 3,
  prepare(games: Command, folder: string): Trial {
    const { command, file } = answering(name, 10, games, folder);
    const yardstick = answering(name, 1, games, folder).command;
    return { command, yardstick, memoryBound: 150e6 + 8 * statSync(file).size };
  },
}));
