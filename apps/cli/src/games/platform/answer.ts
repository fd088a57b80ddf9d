import { formatResult, type Play, parseInputs, parseLevels, parsePlays, play } from "@games/platform";
import { printAnswers } from "../answers";
import type { Arguments } from "../arguments";
import type { Io } from "../io";
import { jsonLine } from "../output";
import { type Items, readSource, Source } from "../source";

/** The plays of a file or of `--inputs`, and which of the two their errors point into. */
export async function readPlays(args: Arguments, io: Io): Promise<Items<Play>> {
  const file = await readSource(args.file(), io);
  const typed = args.text("inputs");
  if (typed === undefined) return { source: file, items: file.read(parsePlays) };
  const source = new Source("--inputs", typed);
  const inputs = source.read(parseInputs);
  return { source, items: file.read(parseLevels).map((level) => ({ level, ...inputs })) };
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const format = args.flag("json") ? jsonLine : formatResult;
  return printAnswers(await readPlays(args, io), args, io, (item, write) => write(format(play(item))));
}
