import {
  examplesKata,
  type FoundHandout,
  isHandout,
  type ProblemPackage,
  packageKata,
  packageTerms,
  readHandout,
} from "@games/classroom/assignment";
import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { CheckOptions } from "@games/judge";
import type { Arguments } from "../../arguments/arguments";
import { chooseGame, gameNamed, refuseOtherGamesOptions } from "../../games/choose";
import { GAMES } from "../../games/list";
import { isFolder } from "../../io/paths";
import { withAssignment } from "./in-handout";
import { blameKata, type KataModule, loadKata } from "./kata-module";
import { checkOptions, STANDARD_OPTIONS } from "./options";

type CommandName = "check" | "grade" | "start";

/** What programs are judged by. */
export interface Standard {
  readonly kata: Kata;
  /** The arguments, with a handout's options under those that were typed. */
  readonly args: Arguments;
  readonly options: CheckOptions;
  readonly inputFile: string | undefined;
  /** Sentences that a user needs beside the verdicts, such as a package's limits. */
  readonly notes: readonly string[];
  /** If the kata is a folder of cases: what was read from it. */
  readonly problem?: ProblemPackage;
  /** If it is a module: what that exports. */
  readonly module?: KataModule;
  /** The error to report for one that ended a check. */
  blame(error: unknown): unknown;
}

const ONLY_EXAMPLES = "Only the samples were run. Your mark also depends on cases that are not in this handout.";
const AS_TEXT = "Outputs were compared as text. The grading may also accept other forms of an answer.";

/**
 * The standard that GAME names: one of our games, a handout, a problem package or a module.
 *
 * @param handout - A handout that takes the place of GAME.
 */
export async function chooseStandard(args: Arguments, command: CommandName, handout?: FoundHandout): Promise<Standard> {
  if (handout !== undefined) return ofHandout(handout, args, command);
  const path = kataPath(args, command);
  if (path === undefined) return ofGame(args, command);
  if (isHandout(path)) return ofHandout(readHandout(path), args, command);
  refuseOtherGamesOptions(args, command);
  if (!isFolder(path)) {
    const module = await loadKata(path);
    return { ...ofKata(module.kata, args), module, blame: (error) => blameKata(error, path) };
  }
  const { readPackage } = await import("../../io/read-package");
  const games = GAMES.map(({ name }) => name);
  return ofPackage(readPackage(path, games), args);
}

/**
 * The GAME operand, if it is a path. In `check solution.js` and `check solution.js GAME` it is a solution in the wrong
 * place, which must not be run as a kata.
 */
function kataPath({ words: { game, files, program } }: Arguments, command: CommandName): string | undefined {
  if (game === undefined || gameNamed(game)) return undefined;
  if (isFolder(game)) return game;
  const isInPlace = command === "start" || program.length > 0 || files.some((file) => !gameNamed(file));
  return isInPlace && /[/\\]|\.([cm]?[jt]s|zip|kpp)$/i.test(game) ? game : undefined;
}

function ofKata(kata: Kata, args: Arguments, strict: boolean = args.flag("strict")): Standard {
  const options = { ...checkOptions(args), strict };
  return {
    kata,
    args,
    options,
    inputFile: args.text("input-file"),
    notes: [],
    blame: (error) => error,
  };
}

async function ofGame(args: Arguments, command: CommandName): Promise<Standard> {
  const { name, check } = chooseGame(args, command);
  const isOurStatement = command === "grade" || args.assigned !== undefined;
  const strict = args.flag("strict") || (isOurStatement && !args.flag("any-reading"));
  const standard = ofKata((await check.load()).kata(args), args, strict);
  // A handout is named after its game by default, and the game's name wins.
  if (command !== "grade" || args.assigned !== undefined || !isHandout(name)) return standard;
  return { ...standard, notes: [`The handout in the folder ${name} is not used. To grade by it, write ./${name}`] };
}

function ofPackage(problem: ProblemPackage, args: Arguments): Standard {
  const useless = STANDARD_OPTIONS.find(({ name }) => name !== "timeout" && args.flag(name));
  if (useless !== undefined) {
    const hint = "Its own cases are run, on standard input, and its own flags say how outputs are compared.";
    throw args.error(`--${useless.name} does not apply to a folder of cases`, hint);
  }
  const standard = ofKata(packageKata(problem), args);
  const { options, notes } = packageTerms(problem, standard.options.timeout);
  return { ...standard, options: { ...standard.options, ...options, count: 0 }, notes, problem };
}

async function ofHandout(handout: FoundHandout, typed: Arguments, command: CommandName): Promise<Standard> {
  const { samples, module } = handout.assignment;
  const folder = printable(handout.folder);
  if (command === "start")
    throw typed.error(`${folder} is a handout already`, "Give the game or the kata that it is of.");
  const args = withAssignment(typed, handout);
  const own = samples ? ofPackage(samples, args) : module && ofKata(examplesKata(module), args);
  if (own === undefined) return ofGame(args, command);
  if (command === "grade") {
    throw args.error(`the handout ${folder} has no secret cases`, "Give the kata's own folder or module as GAME.");
  }
  refuseOtherGamesOptions(args, command);
  return {
    ...own,
    options: { ...own.options, count: 0 },
    notes: [...own.notes, ...(module?.acceptsOtherOutputs ? [AS_TEXT] : []), ONLY_EXAMPLES],
  };
}
