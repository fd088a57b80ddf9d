import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import {
  type ClassSheet,
  formatCsv,
  formatStudent,
  type Grade,
  Gradebook,
  isZip,
  nameWithId,
  type Submission,
  unzip,
  writeZip,
} from "@games/classroom/grade";
import { attempt, isInputError, printable } from "@games/core-text";
import type { Arguments } from "../../arguments/arguments";
import { FileWriter } from "../../io/file-writer";
import type { Io } from "../../io/io";

/** What a run covers. */
export interface Plan {
  readonly submissions: readonly Submission[];
  readonly sheet: ClassSheet | undefined;
  /** Whether it leaves students out, so that its files may not replace all that earlier ones say. */
  readonly skipsStudents: boolean;
}

/** The files of `--csv` and `--reports`. A bad path is refused before the work. */
export class ResultFiles {
  private readonly csv: string | undefined;
  private readonly reports: string | undefined;
  private readonly writer: FileWriter;
  /** What stays of the zip that is to be replaced. */
  private readonly keptReports: ReadonlyMap<string, Uint8Array> = new Map();

  constructor(
    private readonly plan: Plan,
    private readonly args: Arguments,
    io: Io,
  ) {
    const [csv, reports] = [args.path("csv"), args.path("reports")];
    [this.csv, this.reports] = [csv, reports];
    this.writer = new FileWriter(io, args.flag("force"));
    const zip = reports && isZip(reports) ? reports : undefined;
    for (const file of [csv, zip]) if (file) this.writer.checkFile(file);
    const reportPaths = plan.submissions.map(({ reportPath }) => reportPath);
    if (reports && !zip) this.writer.checkFolder(reports, reportPaths);
    if (!plan.skipsStudents) return;
    if (csv && existsSync(csv)) this.refuseToLoseMarks(csv);
    if (zip && existsSync(zip)) this.keptReports = unzip(readFileSync(zip), zip);
  }

  write(grades: readonly Grade[]): void {
    this.writeTo(this.csv, this.reports, grades, this.keptReports);
  }

  /** For a run that stopped early: writes under new names, and gives the sentences that say so. */
  writePart(grades: readonly Grade[]): string[] {
    if (grades.length === 0) return [];
    const csv = this.csv && partialName(this.csv, extname(this.csv));
    const reports = this.reports && partialName(this.reports, isZip(this.reports) ? extname(this.reports) : "");
    this.writeTo(csv, reports, grades, new Map());
    const names = [csv, reports].flatMap((name) => (name ? printable(name) : []));
    if (names.length === 0) return [];
    const resume =
      csv && this.plan.sheet ? [`To go on from there, grade again with --gradebook ${printable(csv)}`] : [];
    return [`No file was replaced. The results so far are in ${names.join(" and ")}.`, ...resume];
  }

  private writeTo(
    csv: string | undefined,
    reports: string | undefined,
    grades: readonly Grade[],
    kept: ReadonlyMap<string, Uint8Array>,
  ): void {
    const { sheet } = this.plan;
    if (csv) this.writer.write([{ path: csv, content: sheet?.fill(grades) ?? formatCsv(grades) }]);
    if (!reports) return;
    const texts = grades.map((grade) => [grade.submission.reportPath, formatStudent(grade, sheet)] as const);
    if (isZip(reports))
      this.writer.write([
        { path: reports, content: writeZip(new Map<string, string | Uint8Array>([...kept, ...texts])) },
      ]);
    else this.writer.write(texts.map(([name, content]) => ({ path: join(reports, name), content })));
  }

  private refuseToLoseMarks(csv: string): void {
    const { sheet, submissions } = this.plan;
    const earlier = attempt(() => new Gradebook(readFileSync(csv), csv, this.args.text("column")));
    if (sheet === undefined || isInputError(earlier)) {
      const message = `${printable(csv)} may hold students whom this run leaves out, so nothing was written`;
      throw this.args.error(message, "Choose another name for --csv.");
    }
    const lost = sheet.lostFrom(earlier, submissions);
    if (lost === undefined) return;
    throw this.args.error(
      `${printable(`${csv} has ${lost.mark} for ${nameWithId(lost)}`)}, whom this run leaves out, so nothing was written`,
      `To keep its marks, give it as the sheet: --gradebook ${printable(csv)}`,
    );
  }
}

/** `marks.partial.csv`, or `marks.partial-2.csv` if that is taken. */
function partialName(path: string, extension: string): string {
  const start = path.slice(0, path.length - extension.length).replace(/[/\\]+$/, "");
  for (let count = 1; ; count++) {
    const name = `${start}.partial${count > 1 ? `-${count}` : ""}${extension}`;
    if (!existsSync(name)) return name;
  }
}
