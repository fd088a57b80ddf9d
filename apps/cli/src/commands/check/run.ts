import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { printable, quote } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import { type StyledLine, toned } from "@games/core-text/explain";
import { MAX_SEED } from "@games/core-text/random";
import { kata as hoverboards } from "@games/hoverboards/check";
import { callFunction, check, formatReport, type Report } from "@games/judge";
import { kata as pacman } from "@games/pacman/check";
import { kata as platform } from "@games/platform/check";
import type { Arguments } from "../arguments";
import { readCases } from "../case-files";
import { RULE_OPTIONS } from "../commands";
import { FOUND_FAULT, type Io, OK } from "../io";
import { jsonLine, writeAll } from "../output";
import { paint } from "../paint";
import { Progress } from "../progress";
import { ruleOptions } from "./pacman";

const MAX_TIMEOUT = 86_400;

function chooseKata(args: Arguments): Kata {
  const game = args.game();
  if (game === "pacman") return pacman({ rules: ruleOptions(args), pattern: args.text("pattern") });
  return game === "platform" ? platform() : hoverboards();
}

function chooseCommand(args: Arguments): readonly string[] {
  const [file, extra] = args.files();
  if (file === undefined && args.program.length > 0) return args.program;
  const isSolution = args.game() === "platform" && /\.[cm]?js$/i.test(file ?? "");
  if (file === undefined || !isSolution || extra !== undefined || args.program.length > 0) {
    throw args.error(
      "put the program's command after --",
      `For example: games check ${args.game()} -- python3 solution.py`,
    );
  }
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw args.error(`${printable(file)}: no such file`);
  if (args.flag("input-file")) throw args.error("--input-file is for a command; edaPlatform is given its arguments");
  return callFunction(resolve(file), "edaPlatform");
}

function chooseTimeout(args: Arguments): number | undefined {
  const typed = args.text("timeout");
  if (typed === undefined) return undefined;
  const seconds = Number(typed.replace(/s$/, ""));
  if (seconds >= 0.001 && seconds <= MAX_TIMEOUT) return Math.round(seconds * 1000);
  throw args.error(`--timeout must be a number of seconds, above 0 and up to ${MAX_TIMEOUT}, not ${quote(typed)}`);
}

/** Checked before the run, so that a minute's work is not lost to a bad path. */
function chooseSavePath(args: Arguments): string | undefined {
  const path = args.text("save");
  if (path === undefined) return undefined;
  if (!existsSync(dirname(path))) throw args.error(`--save: there is no folder ${quote(dirname(path))}`);
  if (!existsSync(path) || (args.flag("force") && statSync(path).isFile())) return path;
  throw args.error(`${printable(path)} exists`, "Choose another name for --save, or add --force.");
}

/** A word as a POSIX shell needs it typed. */
function shellWord(word: string): string {
  return /^([\w@%+=:,./-]+|\{\})$/.test(word) ? word : `'${printable(word).replaceAll("'", String.raw`'\''`)}'`;
}

/** The command that meets the same failure: on the saved input under the same reading, or else on the same cases. */
function repeatCommand(args: Arguments, { reading }: Report, io: Io): string {
  const saved = args.text("save");
  const replaced = saved === undefined ? [] : ["seed", "count", "cases", ...RULE_OPTIONS.map(({ name }) => name)];
  const kept = [...args.options].filter(([name]) => !["save", "force", "json", ...replaced].includes(name));
  const options = kept.flatMap(([name, value]) => (value === undefined ? [`--${name}`] : [`--${name}`, value]));
  const cases = saved === undefined ? [] : ["--cases", saved, ...reading.split(" ").filter(Boolean)];
  const program = args.program.length > 0 ? ["--", ...args.program] : args.files();
  return [io.name, "check", args.game(), ...cases, ...options, ...program].map(shellWord).join(" ");
}

function toJson({ passed, cases, reading, failure }: Report, repeat: string): object {
  const found = { passed, cases, reading: reading || undefined };
  if (failure === undefined) return found;
  const { verdict, input, expected, actual, hints, mistakes, stderr } = failure;
  return { ...found, failure: { verdict, input, expected, actual, hints, mistakes, stderr, repeat } };
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const kata = chooseKata(args);
  const program = { command: chooseCommand(args), inputFile: args.text("input-file") };
  const savePath = chooseSavePath(args);
  const casesPath = args.text("cases");
  const progress = new Progress(io.stderr);
  const report = await check(kata, program, {
    count: args.integer("count", 0),
    seed: args.integer("seed", 0, MAX_SEED),
    timeout: chooseTimeout(args),
    ignoreTrailingSpace: args.flag("ignore-trailing-space"),
    cases: casesPath === undefined ? undefined : await readCases(casesPath, kata, io),
    signal: io.interruption(),
    onProgress: (text) => progress.show(text),
  }).finally(() => progress.clear());

  const repeat = repeatCommand(args, report, io);
  const ending: StyledLine[] = [];
  if (report.failure !== undefined) {
    if (savePath !== undefined)
      writeFileSync(savePath, report.failure.input, { flag: args.flag("force") ? "w" : "wx" });
    const title =
      savePath === undefined ? "To repeat this" : `The input is saved as ${printable(savePath)}. To run it again`;
    ending.push([], [toned("strong", title)], ["  ", repeat]);
  }
  if (args.flag("json")) io.stdout.write(jsonLine(toJson(report, repeat)));
  else writeAll(io.stdout, paint([...formatReport(report, { columns: io.stdout.columns }), ...ending], io.stdout));
  return report.passed ? OK : FOUND_FAULT;
}
