import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  formatByHand,
  formatClass,
  formatCsv,
  formatStudent,
  type Grade,
  Gradebook,
  isZip,
  type Submission,
  zipReports,
} from "@games/classroom/grade";
import { printable } from "@games/core-text";
import type { Arguments } from "../../arguments/arguments";
import { FileWriter } from "../../io/file-writer";
import type { Io } from "../../io/io";
import { writeAll } from "../../io/output";
import { isFile } from "../../io/paths";
import { paint } from "../../terminal/paint";

export interface Outputs {
  /** Writes one student's report, if the reports go to a folder. */
  add(grade: Grade): void;
  /** Writes the other files, and prints the table even if that fails. */
  finish(grades: readonly Grade[]): void;
}

/** Refuses a bad path or sheet now, before the work. */
export function prepareOutputs(submissions: readonly Submission[], args: Arguments, io: Io): Outputs {
  const [csv, sheet, reports] = ["csv", "gradebook", "reports"].map((name) => args.path(name));
  if (sheet !== undefined && csv === undefined) throw args.error("--gradebook needs --csv FILE, for the filled copy");
  if (sheet === undefined && args.flag("column")) throw args.error("--column needs --gradebook SHEET");
  if (sheet !== undefined && !isFile(sheet)) throw args.error(`${printable(sheet)}: no such file`);
  const gradebook = sheet ? new Gradebook(readFileSync(sheet), sheet, submissions, args.text("column")) : undefined;
  const [zip, folder] = isZip(reports ?? "") ? [reports, undefined] : [undefined, reports];
  const writer = new FileWriter(io, args.flag("force"));
  const reportPaths = submissions.map(({ reportPath }) => reportPath);
  for (const file of [csv, zip]) if (file) writer.checkFile(file);
  if (folder) writer.checkFolder(folder, reportPaths);

  return {
    add(grade: Grade): void {
      if (folder) writer.write([{ path: join(folder, grade.reportPath), content: formatStudent(grade) }]);
    },
    finish(grades: readonly Grade[]): void {
      try {
        if (csv) writer.write([{ path: csv, content: gradebook?.fill(grades) ?? formatCsv(grades) }]);
        if (zip) writer.write([{ path: zip, content: zipReports(grades) }]);
      } finally {
        const [sink, table] = args.flag("json") ? [io.stderr, []] : [io.stdout, formatClass(grades)];
        writeAll(sink, paint([...table, ...formatByHand(grades), ...(gradebook?.formatUnmatched() ?? [])], sink));
      }
    },
  };
}
