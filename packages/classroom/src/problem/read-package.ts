import { basename, resolve } from "node:path";
import { printable, quote, suggest } from "@games/core-text";
import { PackageFolder } from "./package-folder";
import type { ProblemPackage } from "./problem-package";
import { ONLY_STANDARD_INPUT, readCases } from "./read-cases";
import { Settings } from "./settings";
import { statementTitle } from "./statement";

const FORMATS = ["legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09"];
const TYPES = ["pass-fail", "scoring"];
const OTHER_TYPES = ["interactive", "multi-pass", "submit-answer"];
const MAX_SECONDS = 86_400;
const MAX_MIB = 2 ** 20;

/**
 * Reads a folder in the layout of Kattis' problem package format, `legacy` or newer. No program in it is run.
 *
 * @param games - The names of our games. The refusal of a package that has one of them as its name points to that game.
 * @throws FileError if the package is faulty, or needs more than a comparison of outputs.
 */
export function readPackage(root: string, games: readonly string[] = []): ProblemPackage {
  const folder = new PackageFolder(root);
  const settings = new Settings(folder, "problem.yaml");
  const name = settings.text("name") ?? settings.text("name.en") ?? firstValue(settings.get("name"));
  const title = name ?? statementTitle(folder) ?? basename(resolve(root));
  const game = games.find((each) => title.toLowerCase().startsWith(each));
  refuseOtherKinds(settings);
  refuseOwnCode(folder, settings, game);
  return {
    title: printable(title.trim()),
    isScoring: settings.words("type").includes("scoring"),
    limits: {
      seconds: settings.limit("limits.time_limit", "seconds", MAX_SECONDS) ?? domjudgeSeconds(folder),
      memory: settings.limit("limits.memory", "MiB", MAX_MIB),
      output: settings.limit("limits.output", "MiB", MAX_MIB),
    },
    cases: readCases(folder, settings.comparison("validator_flags") ?? {}),
  };
}

/** A name in the first of several languages. */
function firstValue(names: unknown): string | undefined {
  return Object.values(names ?? {}).find((name) => typeof name === "string");
}

function refuseOtherKinds(settings: Settings): void {
  const format = settings.text("problem_format_version") ?? "legacy";
  if (!FORMATS.includes(format)) {
    throw settings.error("problem_format_version", `the format ${quote(format)} is unknown`, suggest("", FORMATS));
  }
  for (const key of ["type", "validation"]) {
    const kind = settings.words(key).find((word) => OTHER_TYPES.includes(word));
    if (kind) throw settings.error(key, `${kind} problems cannot be run`, ONLY_STANDARD_INPUT);
  }
  const unknown = settings.words("type").find((word) => !TYPES.includes(word));
  if (unknown) throw settings.error("type", `${quote(unknown)} is not a type of problem`, suggest(unknown, TYPES));
}

function refuseOwnCode(folder: PackageFolder, settings: Settings, game: string | undefined): void {
  const problem = "this problem has an output validator of its own, and games runs no program from a package";
  const hint = game
    ? `If games export wrote it, give ${game} as the game instead.`
    : "Only problems for the default validator can be checked.";
  if (settings.words("validation").some((word) => word !== "default"))
    throw settings.error("validation", problem, hint);
  const hasFiles = (path: string): boolean => folder.list(path).length > 0;
  // In the legacy format, `validation` decides, and a validator that it does not ask for is not used.
  const isLegacy = (settings.text("problem_format_version") ?? "legacy").startsWith("legacy");
  const isUnused = isLegacy && settings.get("validation") !== undefined;
  const validator = isUnused ? undefined : ["output_validator", "output_validators"].find(hasFiles);
  if (validator) throw folder.error(validator, problem, hint);
  if (hasFiles("include")) {
    throw folder.error("include", "this problem adds code to each submission", "games runs a submission as it is.");
  }
}

/** The legacy format has no time limit, so DOMjudge reads one from a file of its own. */
function domjudgeSeconds(folder: PackageFolder): number | undefined {
  const places = { ".timelimit": /^\s*(\S.*)/, "domjudge-problem.ini": /^[ \t]*timelimit[ \t]*=[ \t'"]*([^'"\s;]*)/m };
  for (const [path, pattern] of Object.entries(places)) {
    const written = folder.has(path) ? pattern.exec(folder.text(path))?.[1] : undefined;
    if (written === undefined) continue;
    if (Number(written) > 0 && Number(written) <= MAX_SECONDS) return Number(written);
    throw folder.error(path, `the time limit cannot be ${quote(written)}`, "Write a number of seconds, such as 2.5.");
  }
  return undefined;
}
