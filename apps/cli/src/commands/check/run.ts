import { scoreOf } from "@games/classroom/starters";
import { printable } from "@games/core-text";
import { check, type Report } from "@games/judge";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { Progress } from "../../terminal/progress";
import { compareByCase, compareWhole, warnAboutAnswers } from "./given-answers";
import { followsAssignment, readOperands } from "./in-handout";
import { type CaseOrigin, OwnCases } from "./own-cases";
import { chooseProgram, filesOf, refuseToOverwrite } from "./program";
import { optionWords } from "./repeat";
import { ReportPrinter } from "./report-printer";
import { chooseStandard, type Standard } from "./standard";

export async function run(args: Arguments, io: Io): Promise<number> {
  const { handout, sources } = readOperands(args, io);
  const standard = await chooseStandard(args, "check", handout);
  // A source that lies in a handout may be a student's, whose copy of the assignment need not be the teacher's.
  const { assigned } = standard.args;
  if (handout && io.handout === undefined && assigned?.options.size) {
    const options = [...assigned.options].flatMap(([name, value]) => optionWords(name, value)).join(" ");
    io.stderr.write(`${printable(`The assignment in ${assigned.path} applies: ${options}`)}\n`);
  }
  return checkWith(standard, sources, io).catch((error: unknown) => {
    throw standard.blame(error);
  });
}

/** The sentences that end a report. In a handout of one of our games, the last is the score that `grade` would give. */
function closingNotes({ args, notes }: Standard, report: Report, ranExtraCase: boolean): readonly string[] {
  // `grade` does not run the case that failed in an earlier round, so it may not meet this failure.
  const isInDoubt = ranExtraCase && !report.passed && report.failure?.checkpoint === undefined;
  const score = followsAssignment(args) && !isInDoubt ? scoreOf(report) : undefined;
  return score === undefined ? notes : [...notes, `Score: ${score} of 100`];
}

async function checkWith(standard: Standard, sources: readonly string[], io: Io): Promise<number> {
  const { kata, args, options } = standard;
  const program = chooseProgram(sources, args, io);
  refuseToOverwrite(program, args);
  const printer = new ReportPrinter(args, io);
  const casesPath = args.path("cases");
  const cases = casesPath === undefined ? undefined : await OwnCases.read(casesPath, kata, io);
  const compare = standard.module ? compareByCase : compareWhole;
  if (cases !== undefined) await warnAboutAnswers(cases, compare(kata, options), io);

  /** With --watch: the case that failed last time, and its file if it is one of the user's own. */
  let last: { input: string; origin: CaseOrigin | undefined } | undefined;
  async function checkOnce(signal: AbortSignal): Promise<number> {
    const progress = new Progress(io.stderr);
    const onProgress = (text: string): void => progress.show(text);
    const thisRound = { ...options, cases, firstCase: last?.input, signal, onProgress };
    const report = await check(kata, program, thisRound).finally(() => progress.clear());
    const { failure } = report;
    const notes = closingNotes(standard, report, last !== undefined);
    if (failure?.verdict === "compile-error") return printer.print(report, notes);
    const origin = failure?.caseIndex === undefined ? last?.origin : cases?.origin(failure.caseIndex);
    last = failure && { input: origin?.input ?? failure.input, origin };
    return printer.print(report, notes, last?.origin);
  }

  if (!args.flag("watch")) return checkOnce(io.interruption());
  if (filesOf(program).length === 0) {
    throw args.error("--watch needs a file to watch, and the command names none", "Give the source file as SOURCE.");
  }
  return (await import("./watch")).watch(() => filesOf(program), checkOnce, io);
}
