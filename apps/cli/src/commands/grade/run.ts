import { statSync } from "node:fs";
import { join } from "node:path";
import { plural, printable } from "@games/core-text";
import { Arguments } from "../../arguments/arguments";
import { chooseGame } from "../../games/choose";
import { FileWriter } from "../../io/file-writer";
import type { Io } from "../../io/io";
import { jsonLine, writeAll } from "../../io/output";
import { OK } from "../../io/stop";
import { paint } from "../../terminal/paint";
import { Progress } from "../../terminal/progress";
import { checkOptions } from "../check/options";
import { repeatCommand } from "../check/repeat";
import { strictKata } from "../check/strict";
import { formatClass, formatCsv } from "./class-report";
import { type Grade, gradeSubmission, missingTools } from "./grade";
import { formatStudent, studentJson } from "./student-report";
import { findSubmissions, type Submission } from "./submissions";

const BAR_WIDTH = 20;
/** The options that `games check` does not have. */
const OWN_OPTIONS = ["csv", "reports", "any-reading"];

function chooseSubmissions(args: Arguments, io: Io): Submission[] {
  const folder = args.file();
  if (!folder) throw args.error("grade needs the folder that holds the submissions");
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats === undefined) throw args.error(`${printable(folder)}: no such folder`);
  if (!stats.isDirectory()) {
    throw args.error(
      `${printable(folder)} is a file, not a folder`,
      "Unpack an archive first. For one program, use games check.",
    );
  }
  const outputs = [args.path("csv"), args.path("reports")].filter((path) => path !== undefined);
  const { submissions, skipped } = findSubmissions(folder, outputs);
  if (skipped.length > 0) io.stderr.write(`Skipped, as they are not programs: ${printable(skipped.join(", "))}\n`);
  if (submissions.length > 0) return submissions;
  throw args.error(
    `${printable(folder)} holds no submissions`,
    "Put one source file or one folder there for each student.",
  );
}

/** The arguments of the `games check` that judges one submission in the same way. */
function asCheck({ words }: Arguments, { path }: Submission, isStrict: boolean): Arguments {
  const options = new Map([...words.options].filter(([name]) => !OWN_OPTIONS.includes(name)));
  if (isStrict) options.set("strict", undefined);
  return new Arguments("check", { ...words, options, files: [path] });
}

function progressBar(done: number, total: number, { name }: Submission): string {
  const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
  return `[${bar}] ${done} of ${total} graded; now ${printable(name)}`;
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const lenient = (await chooseGame(args, "grade").grade.load()).kata(args);
  const isStrict = lenient.readings.length > 1 && !args.flag("any-reading");
  const kata = isStrict ? strictKata(lenient) : lenient;
  const options = { ...checkOptions(args), inputFile: args.text("input-file") };
  const submissions = chooseSubmissions(args, io);

  const [csv, reports] = [args.path("csv"), args.path("reports")];
  const reportName = ({ name }: Submission): string => `${name}.txt`;
  const writer = new FileWriter(io, args.flag("force"));
  if (csv !== undefined) writer.checkFile(csv);
  if (reports !== undefined) writer.checkFolder(reports, submissions.map(reportName));

  const signal = io.interruption();
  const progress = new Progress(io.stderr);
  const grades: Grade[] = [];
  try {
    // One at a time, so that a student's program cannot make another's time out.
    for (const submission of submissions) {
      const onProgress = (): void => progress.show(progressBar(grades.length, submissions.length, submission));
      onProgress();
      const grade = await gradeSubmission(kata, submission, { ...options, signal, onProgress });
      grades.push(grade);
      if (reports !== undefined)
        writer.write([{ path: join(reports, reportName(grade)), content: formatStudent(grade) }]);
      if (!args.flag("json")) continue;
      progress.clear();
      io.stdout.write(jsonLine(studentJson(grade, repeatCommand(asCheck(args, grade, isStrict), grade.report, io))));
    }
  } finally {
    // The finished rows are kept, whatever ends the loop.
    progress.clear();
    if (signal.aborted)
      io.stderr.write(`Stopped after ${grades.length} of ${plural(submissions.length, "submission")}.\n`);
    if (grades.length > 0) {
      try {
        if (csv !== undefined) writer.write([{ path: csv, content: formatCsv(grades) }]);
      } finally {
        if (!args.flag("json")) writeAll(io.stdout, paint(formatClass(grades), io.stdout));
      }
    }
  }
  for (const advice of missingTools(grades)) io.stderr.write(`${advice}\n`);
  return OK;
}
