// npm run bench -- [NAME…] [--quick] [--rounds N] [--against CHECKOUT]
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { GROWTH, LARGE_INPUTS, START_UP } from "./answering";
import type { Benchmark, Trial } from "./benchmark";
import { GRADING } from "./grading";
import { JUDGING } from "./judging";
import { type Command, peakMemory, race } from "./measure";
import { BUNDLE, GAMES } from "./paths";
import { SOLVING } from "./solving";

const QUICK = [...LARGE_INPUTS, ...START_UP];
const ALL = [...QUICK, ...GROWTH, ...JUDGING, ...GRADING, ...SOLVING];

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string" }, quick: { type: "boolean" }, against: { type: "string" } },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function chosenBenchmarks(): readonly Benchmark[] {
  if (names.length === 0) return options.quick ? QUICK : ALL;
  const known = ALL.map(({ name }) => name).join(", ");
  return names.map((name) => ALL.find((each) => each.name === name) ?? refuse(`No benchmark ${name}. Try: ${known}.`));
}

function cliOf(checkout: string): Command {
  const bundle = resolve(checkout, BUNDLE);
  return existsSync(bundle) ? [process.execPath, bundle] : refuse(`There is no ${bundle}. Run ./games there first.`);
}

function printRow(name: string, ...cells: string[]): void {
  console.log(`${name.padEnd(30)}${cells.map((cell) => cell.padStart(11)).join(" ")}`.trimEnd());
}

/** Prints one row, and returns whether it is within its bounds. Beside another checkout, no bound on time applies. */
function measure(benchmark: Benchmark, folder: string, other?: Command): boolean {
  const prepare = (games: Command): Trial => benchmark.prepare(games, mkdtempSync(join(folder, "input-")));
  const { command, yardstick, memoryBound } = prepare(GAMES);
  const rounds = Number(options.rounds ?? benchmark.rounds);
  const [ours, base] = race(command, other ? prepare(other).command : yardstick, rounds);
  const ratio = ours.fastest / base.fastest;
  const bound = other ? undefined : benchmark.bound;
  const cells = [
    ...[ours, base].map(({ fastest }) => `${fastest.toFixed(0)} ms`),
    ...[ratio, ours.median / base.median].map((each) => `${each.toFixed(2)}×`),
    bound ? `${bound}×` : "",
  ];
  let isWithinBounds = ratio <= (bound ?? Infinity);
  if (memoryBound && typeof command !== "function") {
    const memory = peakMemory(command);
    cells.push(`  ${Math.round(memory / 1e6)} of ${Math.round(memoryBound / 1e6)} MB`);
    isWithinBounds &&= memory <= memoryBound;
  }
  printRow(benchmark.name, ...cells, isWithinBounds ? "" : "OVER");
  return isWithinBounds;
}

if (options.rounds !== undefined && !/^[1-9]\d*$/.test(options.rounds)) refuse("--rounds takes a whole number from 1.");
const benchmarks = chosenBenchmarks();
const other = options.against === undefined ? undefined : cliOf(options.against);
let heading = "";

console.log(`Node.js ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const benchmark of benchmarks) {
  const against = other ? "the other checkout" : benchmark.against;
  if (against !== heading) {
    heading = against;
    console.log();
    printRow(`Against ${heading}`, "time", "yardstick", "ratio", "of medians", "bound");
  }
  const folder = mkdtempSync(join(tmpdir(), "games-bench-"));
  try {
    if (!measure(benchmark, folder, other)) process.exitCode = 1;
  } catch (error) {
    printRow(benchmark.name, `failed: ${(error as Error).message.trim()}`);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
