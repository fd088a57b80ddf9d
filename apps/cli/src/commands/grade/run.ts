import { type Download, type Grade, gradeClass, machineFaults, openDownload } from "@games/classroom/grade";
import { plural, printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import { whyNoSandbox } from "@games/judge";
import { Arguments } from "../../arguments/arguments";
import { chooseGame, refuseOtherGamesOptions } from "../../games/choose";
import type { Io } from "../../io/io";
import { jsonLine } from "../../io/output";
import { BAD_INPUT, OK } from "../../io/stop";
import { Progress } from "../../terminal/progress";
import { blameKata, loadKata, modulePath } from "../check/kata-module";
import { checkOptions } from "../check/options";
import { repeatCommand } from "../check/repeat";
import { reportJson } from "../check/report-json";
import { prepareOutputs } from "./outputs";

/** The options that `games check` does not have. */
const OWN_OPTIONS = ["csv", "gradebook", "column", "reports", "any-reading", "no-sandbox"];
const WITHOUT_SANDBOX = `Or grade in a container: the recipe is in docs/teachers.md, and in short in games grade --help.
With --no-sandbox, submissions run with your rights, and can read or change your files.`;

export async function run(args: Arguments, io: Io): Promise<number> {
  const module = modulePath(args);
  if (module !== undefined) refuseOtherGamesOptions(args, "grade");
  const kata = module ? await loadKata(module) : (await chooseGame(args, "grade").grade.load()).kata(args);
  const strict = module === undefined && kata.readings.length > 1 && !args.flag("any-reading");
  const path = args.file();
  if (!path) throw args.error("grade needs the folder or the zip that holds the submissions");
  const refusal = args.flag("no-sandbox") ? undefined : await whyNoSandbox();
  if (refusal) throw args.error(`nothing was run, because ${refusal.message}`, `${refusal.hint}\n${WITHOUT_SANDBOX}`);

  const download = await openDownload(path, args.path("reports"));
  const grades = await gradeAll(kata, strict, download, args, io).finally(() => download.close());
  // An error of no known kind comes from the teacher's kata, more likely than from the judge.
  const unexpected = grades.find(({ notRun }) => notRun?.unexpected)?.notRun?.unexpected;
  if (module !== undefined && unexpected !== undefined) throw blameKata(unexpected, module);
  const faults = machineFaults(grades);
  for (const fault of faults) io.stderr.write(`games: ${fault}\n`);
  return faults.length > 0 ? BAD_INPUT : OK;
}

async function gradeAll(kata: Kata, strict: boolean, download: Download, args: Arguments, io: Io): Promise<Grade[]> {
  const { submissions, skipped } = download;
  const options = { ...checkOptions(args), strict, inputFile: args.text("input-file") };
  const sandbox = !args.flag("no-sandbox");
  const outputs = prepareOutputs(submissions, args, io);
  if (skipped.length > 0) io.stderr.write(`Skipped, as they are not programs: ${printable(skipped.join(", "))}\n`);
  const signal = io.interruption();
  const progress = new Progress(io.stderr);
  const onProgress = (text: string): void => progress.show(text);
  const grades: Grade[] = [];
  try {
    for await (const grade of gradeClass(kata, submissions, { ...options, sandbox, signal, onProgress })) {
      grades.push(grade);
      outputs.add(grade);
      if (!args.flag("json")) continue;
      progress.clear();
      io.stdout.write(jsonLine(studentJson(grade, strict, args, io)));
    }
  } finally {
    // The finished rows are kept, whatever ends the loop.
    progress.clear();
    if (signal.aborted)
      io.stderr.write(`Stopped after ${grades.length} of ${plural(submissions.length, "submission")}.\n`);
    if (grades.length > 0) outputs.finish(grades);
  }
  return grades;
}

/** The object of `games check --json`, with the student and the score. Its `repeat` judges in the same way. */
function studentJson({ name, id, path, report, notRun }: Grade, strict: boolean, { words }: Arguments, io: Io): object {
  const student = { name, id: id ?? null, score: report?.score ?? null };
  if (report === undefined) return { ...student, passed: false, cases: 0, checkpoints: [], error: notRun.reason };
  const options = new Map([...words.options].filter(([option]) => !OWN_OPTIONS.includes(option)));
  if (strict) options.set("strict", undefined);
  const asCheck = new Arguments("check", { ...words, options, files: [path ?? report.program ?? "."] });
  return { ...student, ...reportJson(report, { repeat: repeatCommand(asCheck, report, io) }) };
}
