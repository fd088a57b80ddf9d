import { readFileSync } from "node:fs";
import {
  ClassSheet,
  type Download,
  faultsIn,
  type Grade,
  Gradebook,
  gradeClass,
  openDownload,
  selectStudents,
} from "@games/classroom/grade";
import { plural, printable } from "@games/core-text";
import { whyNoSandbox } from "@games/judge";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { isFile } from "../../io/paths";
import { BAD_INPUT, isStop, OK } from "../../io/stop";
import { Progress } from "../../terminal/progress";
import { chooseStandard, type Standard } from "../check/standard";
import { type Plan, ResultFiles } from "./files";
import { printResults, studentJson } from "./printer";
import { prepareSources } from "./sources";

const WITHOUT_SANDBOX = `Or grade in a container: the recipe is in docs/grading.md, and in short in games grade --help.
With --no-sandbox, submissions run with your rights, and can read or change your files.`;

export async function run(typed: Arguments, terminal: Io): Promise<number> {
  const standard = await chooseStandard(typed, "grade");
  const { args } = standard;
  const path = args.file();
  if (!path) throw args.error("grade needs the folder or the zip that holds the submissions, or one source file");
  const gradebook = readGradebook(args);
  const refusal = args.flag("no-sandbox") ? undefined : await whyNoSandbox();
  if (refusal) throw args.error(`nothing was run, because ${refusal.message}`, `${refusal.hint}\n${WITHOUT_SANDBOX}`);

  const io = ["csv", "reports", "sources"].some((name) => args.flag(name)) ? outlivingItsReader(terminal) : terminal;
  const download = await openDownload(path, { roster: gradebook?.roster, reports: args.path("reports") });
  try {
    const sheet = gradebook && new ClassSheet(gradebook, download.submissions, args.flag("regrade"));
    const chosen = selectStudents(download.submissions, args.all("only"), sheet);
    const submissions = chosen.filter((submission) => !sheet?.isSettled(submission));
    const skipsStudents = args.flag("only") || gradebook?.layout.students.some(({ mark }) => mark !== "") === true;
    const plan = { submissions, sheet, skipsStudents };
    const files = new ResultFiles(plan, args, io);
    const writeSources = prepareSources(path, args, io);
    const notes = [...standard.notes, ...describeLeftOut(download, chosen.length - submissions.length, args)];
    for (const note of notes) io.stderr.write(`${note}\n`);

    const grades = await gradeAll(plan, standard, files, io);
    await writeSources(chosen);
    return reportFaults(grades, standard, io);
  } finally {
    download.close();
  }
}

function readGradebook(args: Arguments): Gradebook | undefined {
  const sheet = args.path("gradebook");
  if (sheet === undefined) {
    const needless = ["column", "regrade"].find((name) => args.flag(name));
    if (needless !== undefined) throw args.error(`--${needless} needs --gradebook SHEET`);
    return undefined;
  }
  if (!args.flag("csv")) throw args.error("--gradebook needs --csv FILE, for the filled copy");
  if (!isFile(sheet)) throw args.error(`${printable(sheet)}: no such file`);
  return new Gradebook(readFileSync(sheet), sheet, args.text("column"));
}

/** A command ends when the reader of its output has gone, as `head` does. One that has files to write must go on. */
function outlivingItsReader(io: Io): Io {
  const write: Io["stdout"]["write"] = (piece) => {
    try {
      io.stdout.write(piece);
    } catch (error) {
      if (!isStop(error)) throw error;
    }
  };
  return { ...io, stdout: { ...io.stdout, write } };
}

function describeLeftOut({ skipped, earlier }: Download, settled: number, args: Arguments): string[] {
  const advice = args.flag("regrade") ? "--regrade replaces only numbers." : "To replace numbers, add --regrade.";
  return [
    skipped.length > 0 && `Skipped, as they are hidden or are not programs: ${printable(skipped.join(", "))}`,
    earlier.length > 0 && `Skipped, as there is a later attempt: ${printable(earlier.join(", "))}`,
    settled > 0 && `Not run, as the sheet already has something for them: ${plural(settled, "submission")}. ${advice}`,
  ].filter((note) => note !== false);
}

/** Grades, writes the files and prints the table. Whatever ends it early, the finished grades are kept. */
async function gradeAll(plan: Plan, standard: Standard, files: ResultFiles, io: Io): Promise<Grade[]> {
  const { kata, args, inputFile } = standard;
  const { submissions, sheet } = plan;
  const progress = new Progress(io.stderr);
  const options = {
    ...standard.options,
    inputFile,
    sheet,
    zero: args.flag("zero"),
    sandbox: !args.flag("no-sandbox"),
    signal: io.interruption(),
    onProgress: (text: string): void => progress.show(text),
  };
  const grades: Grade[] = [];
  try {
    for await (const grade of gradeClass(kata, submissions, options)) {
      grades.push(grade);
      if (!args.flag("json")) continue;
      progress.clear();
      io.stdout.write(studentJson(grade, standard, io));
    }
  } finally {
    progress.clear();
    finish(grades, plan, files, args, io);
  }
  return grades;
}

function finish(grades: readonly Grade[], plan: Plan, files: ResultFiles, args: Arguments, io: Io): void {
  const total = plan.submissions.length;
  if (grades.length === 0 && total > 0 && !io.interruption().aborted) return;
  const stopped = `Stopped after ${grades.length} of ${plural(total, "submission")}.`;
  let notes: string[] = [];
  try {
    if (grades.length === total) files.write(grades);
    else notes = [stopped, ...files.writePart(grades)];
  } finally {
    printResults(grades, plan, args, io);
    for (const note of notes) io.stderr.write(`${note}\n`);
  }
}

function reportFaults(grades: readonly Grade[], { module, blame }: Standard, io: Io): number {
  // An error of no known kind comes from the teacher's kata, more likely than from the judge.
  const unexpected = grades.find(({ problem }) => problem?.unexpected)?.problem?.unexpected;
  if (module && unexpected !== undefined) throw blame(unexpected);
  const faults = faultsIn(grades);
  for (const fault of faults) io.stderr.write(`games: ${fault}\n`);
  return faults.length > 0 ? BAD_INPUT : OK;
}
