import { plural, printable } from "@games/core-text";
import { type Level, parseLevels } from "@games/platform";
import { generate } from "@games/platform/generate";
import { solve } from "@games/platform/solve";
import type { Arguments } from "../../arguments/arguments";
import { chooseSeed } from "../../arguments/seed";
import type { Io } from "../../io/io";
import { writeAll } from "../../io/output";
import { readSource, Source } from "../../io/source";
import { OK } from "../../io/stop";
import { paint } from "../../terminal/paint";
import { show } from "../../terminal/screen";
import { PlayView } from "./play-view";

async function chooseSource(args: Arguments, io: Io): Promise<Source> {
  const isGenerated = args.flag("seed") || args.flag("size");
  if (args.file() !== undefined && isGenerated)
    throw args.error("--seed and --size make a level, so they take no file");
  if (args.file() !== undefined || (!isGenerated && io.stdin() !== undefined)) return readSource(args.file(), io);
  const size = args.integer("size", 2) ?? 20;
  return new Source("level", generate({ seed: chooseSeed(args, io), size }));
}

function describeBest(level: Level): { score: string; inputs: string } {
  const best = solve(level);
  if (!best.solved) return { score: `This level cannot be completed: ${best.reason}.`, inputs: "" };
  const score = `Best possible score: ${best.score}, in ${plural(best.inputs.length, "input")}`;
  return { score, inputs: ` (${best.inputs})` };
}

export async function run(args: Arguments, io: Io): Promise<number> {
  if (!io.stdout.isTerminal) throw needsTerminal(args);
  const source = await chooseSource(args, io);
  const [level, second] = source.read(parseLevels);
  if (second) io.stderr.write(`${printable(source.name)}: note: this has several levels, and the first is played\n`);
  const best = source.read(() => describeBest(level));
  const terminal = await io.terminal();
  if (terminal === undefined) throw needsTerminal(args);
  const view = new PlayView(level, best.score);
  await show(view, terminal, io);
  const frame = view.frame({ columns: io.stdout.columns, rows: 24 });
  writeAll(
    io.stdout,
    paint([...frame, [`Inputs played: ${view.inputs || "none"}`], [best.score, best.inputs]], io.stdout),
  );
  return OK;
}

function needsTerminal(args: Arguments): Error {
  return args.error("play needs a terminal", "To score moves from a script, use: games platform FILE --inputs MOVES");
}
