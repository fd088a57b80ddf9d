import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isRecord } from "@games/core-text";
import { decode } from "@games/core-text/decode";
import { FileError } from "../file-error";
import { isProblemPackage, type ProblemPackage } from "../problem/problem-package";
import { isModuleExamples, type ModuleExamples } from "./module-examples";

/** The hidden folder in which a handout carries its assignment and its checker. */
export const CHECKER_FOLDER = ".games";
export const ASSIGNMENT_FILE = `${CHECKER_FOLDER}/assignment.json`;
/** Students keep their handouts, so every later release must still read this format. */
const FORMAT = 1;

/** The standard that a teacher chose. It has one of `game`, `samples` and `module`. */
export interface Assignment {
  /** The name of one of our games. */
  readonly game?: string;
  /** A problem package, without its secret cases. */
  readonly samples?: ProblemPackage;
  readonly module?: ModuleExamples;
  /** The command-line options by name, each with its value as it was typed, or with `true` for a flag. */
  readonly options: Readonly<Record<string, string | true>>;
}

export interface FoundHandout {
  readonly folder: string;
  readonly assignment: Assignment;
}

export function formatAssignment(assignment: Assignment): string {
  return `${JSON.stringify({ format: FORMAT, ...assignment }, undefined, 2)}\n`;
}

export function isHandout(folder: string): boolean {
  return existsSync(join(folder, ASSIGNMENT_FILE));
}

/** The nearest handout that a file or a folder lies in. Its folder is named from the current one. */
export function findHandout(path: string): FoundHandout | undefined {
  for (let folder = resolve(path); ; folder = dirname(folder)) {
    if (isHandout(folder)) return readHandout(relative(".", folder) || ".");
    if (folder === dirname(folder)) return undefined;
  }
}

/** @throws FileError */
export function readHandout(folder: string): FoundHandout {
  const path = join(folder, ASSIGNMENT_FILE);
  const stored = parseJson(decode(readFileSync(path)));
  if (isRecord(stored) && typeof stored.format === "number" && stored.format > FORMAT) {
    throw new FileError(path, `this assignment has format ${stored.format}, which is from a later release of games`, {
      hint: "Update games, or use the handout's own checker: node .games/games.cjs check",
    });
  }
  if (isAssignment(stored)) return { folder, assignment: stored };
  throw new FileError(path, "this assignment is damaged", { hint: "Take the file from a fresh copy of the handout." });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isAssignment(stored: unknown): stored is Assignment {
  if (!isRecord(stored) || stored.format !== FORMAT || !isRecord(stored.options)) return false;
  const { game, samples, module, options } = stored;
  if (!Object.values(options).every((value) => value === true || typeof value === "string")) return false;
  if (samples !== undefined) return isProblemPackage(samples);
  return module === undefined ? typeof game === "string" : isModuleExamples(module);
}
