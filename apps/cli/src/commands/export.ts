import { folderNotes, isZip, packageFiles, writeZip } from "@games/classroom/export";
import { plural, printable } from "@games/core-text";
import type { Arguments } from "../arguments/arguments";
import { chooseSeed } from "../arguments/seed";
import { chooseGame } from "../games/choose";
import { FileWriter } from "../io/file-writer";
import type { Io } from "../io/io";
import { OK, usageError } from "../io/stop";

export async function run(args: Arguments, io: Io): Promise<number> {
  const game = chooseGame(args, "export");
  const out = args.path("out");
  if (out === undefined || args.file() !== undefined) {
    throw usageError("export writes to the place that --out names", `For example: --out ${game.name}.zip`);
  }
  const files = packageFiles((await game.export.load()).materials(args), chooseSeed(args, io));
  const writer = new FileWriter(io, args.flag("force"));
  if (isZip(out)) {
    writer.checkFile(out);
    writer.write([{ path: out, content: writeZip(files) }]);
  } else {
    writer.writeFolder(out, files);
  }

  const cases = [...files.keys()].filter((path) => path.endsWith(".in")).length;
  io.stderr.write(`Wrote a problem package with ${plural(cases, "case")} to ${printable(out)}\n`);
  for (const note of isZip(out) ? [] : folderNotes(out, files)) io.stderr.write(`Note: ${note}.\n`);
  return OK;
}
