import { mkdir, mkdtemp, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, normalize, resolve, sep } from "node:path";
import type { Program } from "./program";

/** A program set up for one input. */
export interface Stage {
  readonly command: readonly string[];
  readonly cwd: string;
  /** What to send to its standard input. */
  readonly stdin: string;
}

/** Puts an input where a program expects it, runs `work`, and removes whatever files that took. */
export async function withStage<T>(program: Program, input: string, work: (stage: Stage) => Promise<T>): Promise<T> {
  const { command, inputFile } = program;
  const cwd = resolve(program.cwd ?? ".");
  if (inputFile === undefined && !command.includes("{}")) return work({ command, cwd, stdin: input });

  const folder = await mkdtemp(join(tmpdir(), "games-check-"));
  try {
    const file = join(folder, inputFile ?? "input.txt");
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, input);
    if (inputFile !== undefined) await mirror(cwd, folder, normalize(inputFile).split(sep));
    const staged = command.map((argument) => {
      if (argument === "{}") return file;
      return /^\.\.([/\\]|$)/.test(argument) && inputFile !== undefined ? resolve(cwd, argument) : argument;
    });
    return await work({ command: staged, cwd: inputFile === undefined ? cwd : folder, stdin: "" });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/**
 * Links a folder's entries into another, so that relative paths work there, even implied ones such as Java's class
 * path. The input's own path is left out: that is real, so writing the input never reaches a user's file.
 */
async function mirror(from: string, into: string, [own, ...deeper]: readonly string[]): Promise<void> {
  const names = await readdir(from).catch((): string[] => []);
  const others = names.filter((name) => name.toLowerCase() !== own?.toLowerCase());
  await Promise.all(others.map((name) => symlink(join(from, name), join(into, name))));
  if (own !== undefined && deeper.length > 0) await mirror(join(from, own), join(into, own), deeper);
}
