import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { packageFiles, writeZip } from "@games/classroom/export";
import { plural, printable, quote } from "@games/core-text";
import { MAX_SEED } from "@games/core-text/random";
import type { Arguments } from "../../arguments/arguments";
import { chooseGame } from "../../games/choose";
import { FileWriter } from "../../io/file-writer";
import type { Io } from "../../io/io";
import { OK, usageError } from "../../io/stop";

const ZIP = /\.zip$/i;

/** The files of `data/` that this export does not write. They may be the teacher's own, so they are not removed. */
function otherCases(folder: string, files: ReadonlyMap<string, string>): string[] {
  const data = join(folder, "data");
  const paths = existsSync(data) ? readdirSync(data, { recursive: true, encoding: "utf8" }) : [];
  return paths
    .map((path) => `data/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".in") && !files.has(path));
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const game = chooseGame(args, "export");
  const out = args.path("out");
  if (out === undefined || args.file() !== undefined) {
    throw usageError("export writes to the place that --out names", `For example: --out ${game.name}.zip`);
  }
  const files = packageFiles(await game.export.load(), args.integer("seed", 0, MAX_SEED) ?? 1);
  const writer = new FileWriter(io, args.flag("force"));
  const notes: string[] = [];
  if (ZIP.test(out)) {
    writer.checkFile(out);
    writer.write([{ path: out, content: writeZip(files) }]);
  } else {
    writer.writeFolder(out, files);
    const others = otherCases(out, files);
    if (others.length > 0) {
      notes.push(`the folder also holds ${plural(others.length, "other case")}, such as ${printable(others[0] ?? "")}`);
    }
    const name = basename(resolve(out));
    if (!/^[a-z0-9]+$/.test(name)) notes.push(`rename ${quote(name)} for Kattis, which allows only a-z and 0-9`);
  }

  const cases = [...files.keys()].filter((path) => path.endsWith(".in")).length;
  io.stderr.write(`Wrote a problem package with ${plural(cases, "case")} to ${printable(out)}\n`);
  for (const note of notes) io.stderr.write(`Note: ${note}.\n`);
  return OK;
}
