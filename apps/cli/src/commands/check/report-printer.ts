import { printable } from "@games/core-text";
import { type StyledLine, toned } from "@games/core-text/explain";
import { type Failure, formatReport, formatScreen, heightOf, type Report } from "@games/judge";
import type { Arguments } from "../../arguments/arguments";
import { asStop } from "../../io/errors";
import { FileWriter } from "../../io/file-writer";
import type { Io, Sink } from "../../io/io";
import { jsonLine, writeAll } from "../../io/output";
import { FAILED, OK } from "../../io/stop";
import { paint } from "../../terminal/paint";
import type { CaseOrigin } from "./own-cases";
import { explainCommand, repeatCommand, saveCommand } from "./repeat";
import { reportJson } from "./report-json";

const CASE_FILE = "failing-case.txt";
/** The rows that `--watch` needs under a report: a blank one, its prompt, and the cursor's. */
const PROMPT_ROWS = 3;

/** Prints reports as the options ask, and saves the failing input. Its constructor refuses a bad `--save`. */
export class ReportPrinter {
  private readonly savePath: string | undefined;
  private writer: FileWriter;

  constructor(
    private readonly args: Arguments,
    private readonly io: Io,
  ) {
    this.savePath = args.path("save");
    this.writer = new FileWriter(io, args.flag("force"));
    if (this.savePath !== undefined) this.writer.checkFile(this.savePath);
  }

  /** Returns the exit status. The report is printed even if the input cannot be saved. */
  print(report: Report, notes: readonly string[], origin?: CaseOrigin): number {
    const { args, io } = this;
    const { failure } = report;
    const { saved, problem } = this.save(failure);
    // A function that fails only on its second call would pass the saved input alone.
    const repeat = repeatCommand(args, report, io, failure?.earlierCall === undefined ? saved : undefined);
    if (args.flag("json")) {
      io.stdout.write(jsonLine(reportJson(report, { repeat, file: origin?.file.source.name })));
      if (report.wentSerial) io.stderr.write("Runs disturbed each other, so the check went on with one at a time.\n");
      for (const note of notes) io.stderr.write(`${note}\n`);
    } else {
      const ending = failure === undefined ? [] : [...originLines(origin), ...this.nextSteps(failure, repeat, saved)];
      const closing = notes.length === 0 ? [] : [[], ...notes.map((note) => [note])];
      const lines = [...formatReport(report, { columns: io.stdout.columns }), ...ending];
      const screen = args.flag("watch") ? lastScreen(report, lines, closing, io.stdout) : [];
      writeAll(io.stdout, paint([...lines, ...screen, ...closing], io.stdout));
    }
    if (problem !== undefined) io.stderr.write(problem);
    return report.passed ? OK : FAILED;
  }

  /** The commands that repeat a failure, and that show its case step by step. */
  private nextSteps(failure: Failure, repeat: string, saved: string | undefined): StyledLine[] {
    const { args, io } = this;
    const title = saved === undefined ? "To repeat this" : `The input is saved as ${printable(saved)}. To run it again`;
    const explain = failure.verdict === "compile-error" ? undefined : explainCommand(args, saved ?? CASE_FILE, io);
    if (explain === undefined) return commands(title, repeat);
    const toExplain =
      saved === undefined
        ? commands("To save this input, and see it explained", saveCommand(args, CASE_FILE, io), explain)
        : commands("To see it explained", explain);
    return [...commands(title, repeat), ...toExplain];
  }

  private save(failure: Failure | undefined): { saved?: string; problem?: string } {
    const path = this.savePath;
    if (path === undefined || failure === undefined || failure.verdict === "compile-error") return {};
    try {
      this.writer.write([{ path, content: failure.input }]);
    } catch (error) {
      return { problem: asStop(error).message };
    }
    // With --watch, the next failure replaces this one.
    this.writer = new FileWriter(this.io, true);
    return { saved: path };
  }
}

/** If a report's `lines` would scroll its summary away: a screenful of its main parts, with room left for `closing`. */
function lastScreen(
  report: Report,
  lines: readonly StyledLine[],
  closing: readonly StyledLine[],
  { columns, rows = Infinity }: Sink,
): StyledLine[] {
  const room = rows - PROMPT_ROWS - heightOf(closing, columns);
  if (heightOf(lines, columns) <= room) return [];
  const screen = [
    [toned("dim", "Scroll up for the whole report.")],
    ...formatScreen(report, { columns, rows: room - 1 }),
  ];
  return [[], ...screen, ...Array.from({ length: room - heightOf(screen, columns) }, (): StyledLine => [])];
}

function originLines(origin: CaseOrigin | undefined): StyledLine[] {
  if (origin === undefined) return [];
  const { source, count } = origin.file;
  const which = count > 1 ? `, case ${origin.number} of ${count}` : "";
  return [[], [toned("strong", "The file that failed")], ["  ", printable(source.name), which]];
}

function commands(title: string, ...lines: readonly string[]): StyledLine[] {
  return [[], [toned("strong", title)], ...lines.map((line) => ["  ", line])];
}
