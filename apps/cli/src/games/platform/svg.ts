import { parseInputs } from "@games/platform";
import { svg } from "@games/platform/svg";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { readSource, Source } from "../../io/source";
import { OK } from "../../io/stop";

export async function run(args: Arguments, io: Io): Promise<number> {
  const source = await readSource(args.file(), io);
  const typed = args.text("inputs");
  const inputs = typed === undefined ? undefined : new Source("--inputs", typed).read(parseInputs).inputs;
  io.stdout.write(source.read((text) => svg(text, { inputs })));
  return OK;
}
