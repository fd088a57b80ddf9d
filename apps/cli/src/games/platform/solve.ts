import { plural, printable } from "@games/core-text";
import { formatPlays, type Play, parseLevels } from "@games/platform";
import { solve } from "@games/platform/solve";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { writeAll } from "../../io/output";
import { readSource } from "../../io/source";
import { FAILED, OK } from "../../io/stop";

export async function run(args: Arguments, io: Io): Promise<number> {
  const maxInputs = args.integer("max-inputs", 1);
  const source = await readSource(args.file(), io);
  const levels = source.read(parseLevels);
  const plays: Play[] = [];
  const notes = levels.map((level, index) => {
    const best = source.read(() => solve(level, { maxInputs }));
    const name = `${printable(source.name)}: ${levels.length > 1 ? `level ${index + 1}` : "the level"}`;
    if (!best.solved) return `${name} cannot be completed: ${best.reason}\n`;
    plays.push({ level, inputs: best.inputs });
    return `Best score: ${best.score}, in ${plural(best.inputs.length, "input")}\n`;
  });
  io.stdout.write(formatPlays(plays));
  writeAll(io.stderr, notes);
  return plays.length === levels.length ? OK : FAILED;
}
