import type { Materials } from "@games/classroom/export";
import { plural, printable } from "@games/core-text";
import type { Replay } from "@games/core-text/explain";
import {
  answer,
  formatPlays,
  formatResult,
  type Play,
  parseInputs,
  parseLevels,
  parsePlays,
  play,
  playParsed,
} from "@games/platform";
import { kata as createKata } from "@games/platform/check";
import { formatExplanation, replay } from "@games/platform/explain";
import { generate } from "@games/platform/generate";
import { handout, problem } from "@games/platform/handout";
import { solve } from "@games/platform/solve";
import { svg } from "@games/platform/svg";
import engine from "@games/platform?engine";
import type { Arguments } from "../../arguments/arguments";
import { type Items, NamedInput, readInput } from "../../io/input";
import type { Io } from "../../io/io";
import { jsonLine, writeAll } from "../../io/output";
import { FAILED, OK } from "../../io/stop";
import type { CaseMaker } from "../adapter";
import { printAnswers, printExplanations } from "../print";

/** The plays of a file or of `--inputs`, and which of the two their errors point into. */
async function readPlays(args: Arguments, io: Io): Promise<Items<Play>> {
  const file = await readInput(args.file(), io);
  const typed = args.text("inputs");
  if (typed === undefined) return { input: file, items: file.read(parsePlays) };
  const option = new NamedInput("--inputs", typed);
  const moves = option.read(parseInputs);
  return { input: option, items: file.read(parseLevels).map((level) => ({ level, ...moves })) };
}

export async function printAnswer(args: Arguments, io: Io): Promise<number> {
  const format = args.flag("json") ? jsonLine : formatResult;
  return printAnswers(await readPlays(args, io), args, io, (item, write) => write(format(playParsed(item))));
}

export async function printExplanation(args: Arguments, io: Io): Promise<number> {
  return printExplanations(await readPlays(args, io), args, io, formatExplanation);
}

export async function printPicture(args: Arguments, io: Io): Promise<number> {
  const input = await readInput(args.file(), io);
  const typed = args.text("inputs");
  const inputs = typed === undefined ? undefined : new NamedInput("--inputs", typed).read(parseInputs).inputs;
  io.stdout.write(input.read((text) => svg(text, { inputs })));
  return OK;
}

export async function readReplay(args: Arguments, io: Io): Promise<Replay> {
  const wanted = args.integer("play", 1) ?? 1;
  const { input, items } = await readPlays(args, io);
  let count = 0;
  for (const item of items) {
    if (++count < wanted) continue;
    input.read(() => play(item));
    return input.read(() => replay(item));
  }
  throw args.error(`there is no play ${wanted}: the input has ${plural(count, "play")}`);
}

export function caseMaker(): CaseMaker {
  return { generate, answer };
}

export async function printSolution(args: Arguments, io: Io): Promise<number> {
  const maxInputs = args.integer("max-inputs", 1);
  const input = await readInput(args.file(), io);
  const levels = input.read(parseLevels);
  const plays: Play[] = [];
  const notes = levels.map((level, index) => {
    const best = input.read(() => solve(level, { maxInputs }));
    const name = `${printable(input.name)}: ${levels.length > 1 ? `level ${index + 1}` : "the level"}`;
    if (!best.solved) return `${name} cannot be completed: ${best.reason}\n`;
    plays.push({ level, inputs: best.inputs });
    return `Best score: ${best.score}, in ${plural(best.inputs.length, "input")}\n`;
  });
  io.stdout.write(formatPlays(plays));
  writeAll(io.stderr, notes);
  return plays.length === levels.length ? OK : FAILED;
}

export const kata = createKata;

export function materials(): Materials {
  return { handout, problem, engine, kata: createKata() };
}
