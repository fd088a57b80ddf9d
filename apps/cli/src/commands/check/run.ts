import type { Kata } from "@games/core-text/check";
import { check } from "@games/judge";
import type { Arguments } from "../../arguments/arguments";
import { chooseGame, refuseOtherGamesOptions } from "../../games/choose";
import type { Io } from "../../io/io";
import { Progress } from "../../terminal/progress";
import { compareByCase, compareWhole, warnAboutAnswers } from "./given-answers";
import { blameKata, loadKata, modulePath } from "./kata-module";
import { checkOptions } from "./options";
import { type CaseOrigin, OwnCases } from "./own-cases";
import { chooseProgram, filesOf, refuseToOverwrite } from "./program";
import { ReportPrinter } from "./report-printer";

export async function run(args: Arguments, io: Io): Promise<number> {
  const path = modulePath(args);
  if (path === undefined) {
    const { kata } = await chooseGame(args, "check").check.load();
    return checkWith(kata(args), compareWhole, args, io);
  }
  refuseOtherGamesOptions(args, "check");
  return checkWith(await loadKata(path), compareByCase, args, io).catch((error: unknown) => {
    throw blameKata(error, path);
  });
}

async function checkWith(kata: Kata, compare: typeof compareWhole, args: Arguments, io: Io): Promise<number> {
  const program = chooseProgram(args, io);
  const options = { ...checkOptions(args), strict: args.flag("strict") };
  refuseToOverwrite(program, args);
  const printer = new ReportPrinter(args, io);
  const casesPath = args.path("cases");
  const cases = casesPath === undefined ? undefined : await OwnCases.read(casesPath, kata, io);
  if (cases !== undefined) await warnAboutAnswers(cases, compare(kata, options), io);

  /** With --watch: the case that failed last time, and its file if it is one of the user's own. */
  let last: { input: string; origin: CaseOrigin | undefined } | undefined;
  async function checkOnce(signal: AbortSignal): Promise<number> {
    const progress = new Progress(io.stderr);
    const onProgress = (text: string): void => progress.show(text);
    const thisRound = { ...options, cases, firstCase: last?.input, signal, onProgress };
    const report = await check(kata, program, thisRound).finally(() => progress.clear());
    const { failure } = report;
    if (failure?.verdict === "compile-error") return printer.print(report);
    const origin = failure?.caseIndex === undefined ? last?.origin : cases?.origin(failure.caseIndex);
    last = failure && { input: origin?.input ?? failure.input, origin };
    return printer.print(report, last?.origin);
  }

  if (!args.flag("watch")) return checkOnce(io.interruption());
  if (filesOf(program).length === 0) {
    throw args.error("--watch needs a file to watch, and the command names none", "Give the source file as SOURCE.");
  }
  return (await import("./watch")).watch(() => filesOf(program), checkOnce, io);
}
