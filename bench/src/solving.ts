// How fast the page's Solve view checks a right Hoverboards solution.
import type { Benchmark, Trial } from "./benchmark";
import { output } from "./measure";
import { path } from "./paths";

function solving(language: string, file: string, milliseconds: number): Benchmark {
  function prepare(): Trial {
    output(["npm", "--prefix", path(""), "run", "build"]);
    const command = [process.execPath, path("bench/programs/press-run.mjs"), language, path(file)];
    return { command: (): number => Number(output(command)), yardstick: (): number => milliseconds };
  }
  return { name: `page-${language}`, against: "a fixed time", bound: 1, rounds: 3, prepare };
}

export const SOLVING: readonly Benchmark[] = [
  solving("javascript", "bench/solutions/hoverboards.cjs", 2000),
  solving("python", "bench/programs/hoverboards.py", 5000),
];
