import { type Play, parseInputs, parseLevels, parsePlays } from "@games/platform";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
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
