import { formatResult, type Play, parseInputs, parseLevels, parsePlays, play, type Result } from "@games/platform";
import { chooseForm, printAnswers } from "../answers";
import type { Arguments } from "../arguments";
import type { Io } from "../io";
import { readSource, Source } from "../source";

/** The plays of a file or of `--inputs`, and which of the two their errors point into. */
export async function readPlays(args: Arguments, io: Io): Promise<{ source: Source; items: Iterable<Play> }> {
  const file = await readSource(args.file(), io);
  const typed = args.text("inputs");
  if (typed === undefined) return { source: file, items: file.read(parsePlays) };
  const source = new Source("--inputs", typed);
  const inputs = source.read(parseInputs);
  return { source, items: file.read(parseLevels).map((level) => ({ level, ...inputs })) };
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const form = chooseForm(args);
  return printAnswers<Play, Result>(
    {
      ...(await readPlays(args, io)),
      play,
      plain: formatResult,
      json: (result) => result,
      explainer: async () => (await import("@games/platform/explain")).formatExplanation,
    },
    form,
    io,
  );
}
