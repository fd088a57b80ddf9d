import { basename, extname, join, resolve } from "node:path";
import type { Assignment, ProblemPackage } from "@games/classroom/assignment";
import {
  findStarter,
  gameFiles,
  moduleExamples,
  ownKataFiles,
  readStatement,
  samplesOf,
} from "@games/classroom/handout";
import { printable, quote } from "@games/core-text";
import type { Arguments } from "../../arguments/arguments";
import type { Adapter } from "../../games/adapter";
import { readInput } from "../../io/input";
import type { Io } from "../../io/io";
import { isFile } from "../../io/paths";
import { usageError } from "../../io/stop";
import type { KataModule } from "../check/kata-module";

/** A handout, apart from its checker and its options. */
export interface Contents {
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly subject: Omit<Assignment, "options">;
  /** The name of the starter's file. */
  readonly starter?: string;
  /** If there is no statement: the file in which to write one. */
  readonly missingStatement?: string | undefined;
}

/** The name of a kata's folder, or of its module without the extension. */
export function kataName(path: string): string {
  return basename(resolve(path), isFile(path) ? extname(path) : "");
}

/** @param command - The command line that checks the handout, from inside it. */
export async function gameContents(game: Adapter, args: Arguments, command: string): Promise<Contents> {
  const materials = (await game.start.load()).materials(args);
  const language = args.text("language");
  const languages = `Choose one of: ${Object.keys(materials.handout.starters).join(", ")}.`;
  if (language === undefined) throw args.error("start needs a language: --language NAME", languages);
  const starter = findStarter(materials.handout, language);
  if (starter === undefined) throw args.error(`there is no starter in ${quote(language)}`, languages);
  return { files: gameFiles(materials, starter, command), subject: { game: game.name }, starter: starter.file };
}

export function packageContents(problem: ProblemPackage, path: string, command: string): Contents {
  const samples = samplesOf(problem);
  if (samples.cases.length === 0) throw noSamples(path, "Put a case in its data/sample, such as 1.in and 1.ans.");
  const statement = readStatement(path);
  return {
    files: ownKataFiles(problem.title, statement, samples.cases, command),
    subject: { samples },
    missingStatement: (statement.markdown ?? statement.file) ? undefined : join(path, "README.md"),
  };
}

export async function moduleContents(
  { kata, acceptsOtherOutputs }: KataModule,
  path: string,
  command: string,
  io: Io,
): Promise<Contents> {
  const module = { ...moduleExamples(kata), acceptsOtherOutputs };
  if (module.examples.length === 0) throw noSamples(path, "Give the kata a list of examples.");
  const page = join(path, "..", `${kataName(path)}.md`);
  const markdown = isFile(page) ? (await readInput(page, io)).text : undefined;
  return {
    files: ownKataFiles(kata.title ?? kataName(path), { markdown, files: new Map() }, module.examples, command),
    subject: { module },
    missingStatement: markdown ? undefined : page,
  };
}

function noSamples(path: string, hint: string): Error {
  return usageError(`${printable(path)} has no samples to hand out`, hint);
}
