import { plural, printable } from "@games/core-text";
import type { Replay } from "@games/core-text/explain";
import { answer, formatPlays, type Play, parseInputs, parseLevels, play } from "@games/platform";
import { formatExplanation, replay } from "@games/platform/explain";
import { solve } from "@games/platform/solve";
import { svg } from "@games/platform/svg";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { writeAll } from "../../io/output";
import { readSource, Source } from "../../io/source";
import { FAILED, OK } from "../../io/stop";
import { printExplanations } from "../../terminal/explanations";
import { readPlays } from "./answer";

export { generate } from "@games/platform/generate";

export async function printExplanation(args: Arguments, io: Io): Promise<number> {
  return printExplanations(await readPlays(args, io), io, formatExplanation);
}

export async function printPicture(args: Arguments, io: Io): Promise<number> {
  const source = await readSource(args.file(), io);
  const typed = args.text("inputs");
  const inputs = typed === undefined ? undefined : new Source("--inputs", typed).read(parseInputs).inputs;
  io.stdout.write(source.read((text) => svg(text, { inputs })));
  return OK;
}

export const SPEED = 2;

export async function readReplay(args: Arguments, io: Io): Promise<Replay> {
  const wanted = args.integer("play", 1) ?? 1;
  const { source, items } = await readPlays(args, io);
  let count = 0;
  for (const item of items) {
    if (++count < wanted) continue;
    source.read(() => play(item));
    return source.read(() => replay(item));
  }
  throw args.error(`there is no play ${wanted}: the input has ${plural(count, "play")}`);
}

export function answerer(): (input: string) => string {
  return answer;
}

export async function printSolution(args: Arguments, io: Io): Promise<number> {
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
