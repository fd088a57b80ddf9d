import { formatByHand, formatClass, formatIgnoredReports, formatStudent, type Grade } from "@games/classroom/grade";
import { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { jsonLine, writeAll } from "../../io/output";
import { paint } from "../../terminal/paint";
import { repeatCommand } from "../check/repeat";
import { reportJson } from "../check/report-json";
import type { Standard } from "../check/standard";
import type { Plan } from "./files";
import { GRADE_OPTIONS } from "./options";

const NOT_FOR_CHECK = [...GRADE_OPTIONS.map(({ name }) => name), "any-reading"];

/** The object of `games check --json`, with the student and the score. Its `repeat` judges in the same way. */
export function studentJson(
  { submission, report, score, problem }: Grade,
  { args: { words }, options }: Standard,
  io: Io,
): string {
  const student = { name: submission.name, id: submission.id ?? null, score: score ?? null };
  const error = problem?.reason;
  if (report === undefined) return jsonLine({ ...student, passed: false, cases: 0, checkpoints: [], error });
  const repeated = new Map([...words.options].filter(([option]) => !NOT_FOR_CHECK.includes(option)));
  if (options.strict) repeated.set("strict", undefined);
  const asCheck = new Arguments("check", {
    ...words,
    options: repeated,
    files: [submission.path ?? report.program ?? "."],
  });
  return jsonLine({ ...student, ...reportJson(report, { repeat: repeatCommand(asCheck, report, io) }), error });
}

/** Prints the table, and the lists under it. With `--json`, only the lists, on standard error. */
export function printResults(grades: readonly Grade[], { sheet }: Plan, args: Arguments, io: Io): void {
  const sink = args.flag("json") ? io.stderr : io.stdout;
  const hasTable = !args.flag("json") && grades.length > 0;
  const lines = [
    ...(hasTable ? formatClass(grades) : []),
    ...formatByHand(grades, sheet),
    ...(sheet?.formatChanges(grades) ?? []),
    ...(sheet && !args.flag("only") ? sheet.formatUnmatched() : []),
    ...(args.flag("reports") ? formatIgnoredReports(grades) : []),
  ];
  writeAll(sink, paint(lines, sink));
  // A teacher who grades one student wants to look at that work.
  const [only, other] = grades;
  if (hasTable && only?.report && other === undefined) sink.write(`\n${formatStudent(only, sheet)}`);
}
