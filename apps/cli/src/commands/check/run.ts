import { statSync } from "node:fs";
import { resolve } from "node:path";
import { printable } from "@games/core-text";
import { type StyledLine, toned } from "@games/core-text/explain";
import { callFunction, check, formatReport } from "@games/judge";
import type { Arguments } from "../../arguments/arguments";
import { chooseGame } from "../../games/choose";
import { FileWriter } from "../../io/file-writer";
import type { Io } from "../../io/io";
import { jsonLine, writeAll } from "../../io/output";
import { FAILED, OK } from "../../io/stop";
import { paint } from "../../terminal/paint";
import { Progress } from "../../terminal/progress";
import { CaseFiles } from "./case-files";
import { checkOptions } from "./options";
import { repeatCommand } from "./repeat";
import { reportJson } from "./report-json";

function chooseCommand(args: Arguments): readonly string[] {
  const [file, extra] = args.words.files;
  if (file === undefined && args.words.program.length > 0) return args.words.program;
  const isSolution = chooseGame(args, "check").name === "platform" && /\.[cm]?js$/i.test(file ?? "");
  if (file === undefined || !isSolution || extra !== undefined || args.words.program.length > 0) {
    throw args.error(
      "put the program's command after --",
      `For example: games check ${chooseGame(args, "check").name} -- python3 solution.py`,
    );
  }
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw args.error(`${printable(file)}: no such file`);
  if (args.flag("input-file")) throw args.error("--input-file is for a command; edaPlatform is given its arguments");
  return callFunction(resolve(file), "edaPlatform");
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const kata = (await chooseGame(args, "check").check.load()).kata(args);
  const program = { command: chooseCommand(args), inputFile: args.text("input-file") };
  const savePath = args.path("save");
  const writer = new FileWriter(io, args.flag("force"));
  if (savePath !== undefined) writer.checkFile(savePath);
  const casesPath = args.text("cases");
  const progress = new Progress(io.stderr);
  const report = await check(kata, program, {
    ...checkOptions(args),
    cases: casesPath === undefined ? undefined : [...(await CaseFiles.read(casesPath, kata, io))],
    signal: io.interruption(),
    onProgress: (text) => progress.show(text),
  }).finally(() => progress.clear());

  const repeat = repeatCommand(args, report, io, savePath);
  const ending: StyledLine[] = [];
  if (report.failure !== undefined) {
    if (savePath !== undefined) writer.write([{ path: savePath, content: report.failure.input }]);
    const title =
      savePath === undefined ? "To repeat this" : `The input is saved as ${printable(savePath)}. To run it again`;
    ending.push([], [toned("strong", title)], ["  ", repeat]);
  }
  if (args.flag("json")) io.stdout.write(jsonLine(reportJson(report, { repeat })));
  else writeAll(io.stdout, paint([...formatReport(report, { columns: io.stdout.columns }), ...ending], io.stdout));
  return report.passed ? OK : FAILED;
}
