import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Command, output, peakMemory, race } from "./measure";
import { GAMES, path } from "./paths";
import { AWK, EXAMPLE, type Workload, workloads } from "./workloads";

const { values } = parseArgs({ options: { rounds: { type: "string", default: "15" }, quick: { type: "boolean" } } });
const rounds = Number(values.rounds);
const folder = mkdtempSync(join(tmpdir(), "games-bench-"));
const fileOf = (name: string, scale: number): string => join(folder, `${name}-${scale}.txt`);
const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

function row(...cells: string[]): void {
  console.log(cells.map((cell, index) => (index === 0 ? cell.padEnd(26) : cell.padStart(12))).join(""));
}

function compare(name: string, command: Command, yardstick: Command, bound: string, times = rounds): void {
  const [ours, base] = race(command, yardstick, times);
  const ratios = [ours.fastest / base.fastest, ours.median / base.median].map((ratio) => `${ratio.toFixed(2)}×`);
  row(name, `${ours.fastest.toFixed(0)} ms`, `${base.fastest.toFixed(0)} ms`, ...ratios, bound);
}

function floor(file: string, answer: string): Command {
  return [process.execPath, path("bench/programs/floor.cjs"), file, String(Buffer.byteLength(answer))];
}

/** Writes a workload's input, and checks the CLI's answer to it. */
function prepare(
  { name, game, input, expected }: Workload,
  scale: number,
): { file: string; command: Command; answer: string } {
  const file = fileOf(name, scale);
  writeFileSync(file, input);
  const command = [...GAMES, game, file];
  const answer = output(command);
  if (answer !== expected(file)) throw new Error(`The answer to ${name} at scale ${scale} is wrong.`);
  return { file, command, answer };
}

function speed(): void {
  row("Against the floor", "time", "floor", "ratio", "of medians", "bound");
  for (const workload of workloads(1)) {
    const { file, command, answer } = prepare(workload, 1);
    compare(workload.name, command, floor(file, answer), "4×");
    if (workload.game === "pacman") compare("pacman in awk", [...AWK, file], floor(file, answer), "", 3);
  }
  const solve = [...GAMES, "solve", "hoverboards", fileOf("hoverboards-long", 1)];
  const plan = output(solve);
  // A rider can be in the air on the top row, at height 5, from column 34 to the finish: the best is no worse.
  const score = Number(
    output([...GAMES, "hoverboards"], plan)
      .split(" ")
      .at(-1),
  );
  if (!(score >= 5 * (75_000 - 34))) throw new Error("The solver's plan for hoverboards-long is not the best.");
  compare("solve hoverboards-long", solve, floor(fileOf("hoverboards-long", 1), plan), "10×");

  const bare = [process.execPath, "-e", "0"];
  console.log();
  row("Against node -e 0", "time", "node", "ratio", "of medians", "bound");
  compare("a statement's example", [...GAMES, "hoverboards", EXAMPLE], bare, "1.5×", 3 * rounds);
  compare("the same through ./games", [process.execPath, path("games"), "hoverboards", EXAMPLE], bare, "", 3 * rounds);
}

function growth(): void {
  console.log();
  row("At scale 10", "time", "growth", "input", "peak memory", "bound");
  for (const workload of workloads(10)) {
    const { file, command } = prepare(workload, 10);
    const [{ fastest: large }, { fastest: small }] = race(
      command,
      [...GAMES, workload.game, fileOf(workload.name, 1)],
      3,
    );
    const { size } = statSync(file);
    const memory = [size, peakMemory(command), 150e6 + 8 * size].map(megabytes);
    row(workload.name, `${large.toFixed(0)} ms`, `${(large / small).toFixed(1)}×`, ...memory);
  }
}

function judge(): void {
  const cases = join(folder, "cases");
  const solution = [process.execPath, path("bench/programs/platform.cjs")];
  output([...GAMES, "generate", "platform", "--seed", "1", "--count", "100", "--out", cases]);
  const loop = 'cd "$0"; for file in *.in; do "$@" < "$file" || exit 1; done';
  console.log();
  row("Against a shell loop", "time", "loop", "ratio", "of medians", "bound");
  compare(
    "check, 100 cases",
    [...GAMES, "check", "platform", "--", ...solution],
    ["sh", "-c", loop, cases, ...solution],
    "1×",
    2,
  );
}

try {
  console.log(`Node.js ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  speed();
  if (!values.quick) growth();
  if (!values.quick) judge();
} finally {
  rmSync(folder, { recursive: true });
}
