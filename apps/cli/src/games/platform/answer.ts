import { formatResult, type Play, parseInputs, parseLevels, parsePlays, playParsed } from "@games/platform";
import type { Arguments } from "../../arguments/arguments";
import { printAnswers } from "../../io/answers";
import type { Io } from "../../io/io";
import { jsonLine } from "../../io/output";
import { type Items, readSource, Source } from "../../io/source";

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
  const json = args.flag("json");
  const format = json ? jsonLine : formatResult;
  return printAnswers(await readPlays(args, io), { json }, io, (item, write) => write(format(playParsed(item))));
}
