// What the sandbox costs, and how the time to grade grows with the class.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Benchmark, Trial } from "./benchmark";
import { type Command, output } from "./measure";
import { path } from "./paths";

/** The right Pac-Man programs that the CLI's tests use. */
const EXTENSIONS = ["c", "cpp", "java", "py", "ts"];

/** The command that grades a class with this many whole programs in each language. */
function grading(games: Command, folder: string, copies: number): Command {
  const submissions = join(folder, `class-${copies}`);
  mkdirSync(submissions);
  for (const extension of EXTENSIONS) {
    const solution = path(`apps/cli/test/solutions/pacman.${extension}`);
    for (let copy = 0; copy < copies; copy++) copyFileSync(solution, join(submissions, `student${copy}.${extension}`));
  }
  return [...games, "grade", "pacman", submissions];
}

function expectFullMarks(command: Command): Command {
  const rows = output([...command, "--json"])
    .trimEnd()
    .split("\n");
  const scores = rows.map((row) => JSON.parse(row).score);
  if (scores.some((score) => score !== 100)) throw new Error(`The scores are ${scores}, and not all 100.`);
  return command;
}

function sandbox(games: Command, folder: string): Trial {
  const command = expectFullMarks(grading(games, folder, 1));
  return { command, yardstick: [...command, "--no-sandbox"] };
}

function tenTimes(games: Command, folder: string): Trial {
  return { command: grading(games, folder, 10), yardstick: expectFullMarks(grading(games, folder, 1)) };
}

export const GRADING: readonly Benchmark[] = [
  { name: "grade-sandbox", against: "--no-sandbox", bound: 1.5, rounds: 2, prepare: sandbox },
  { name: "grade-ten-times", against: "a tenth of the class", bound: 11, rounds: 1, prepare: tenTimes },
];
