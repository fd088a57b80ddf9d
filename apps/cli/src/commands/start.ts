import { readdirSync, rmSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { ASSIGNMENT_FILE, type Assignment, CHECKER_FOLDER } from "@games/classroom/assignment";
import {
  findStarter,
  formatAssignment,
  gameFiles,
  liesIn,
  moduleExamples,
  ownKataFiles,
  readStatement,
  type Statement,
  samplesOf,
} from "@games/classroom/handout";
import { printable, quote } from "@games/core-text";
import { assertRunnable } from "@games/judge";
import type { Arguments } from "../arguments/arguments";
import type { Adapter } from "../games/adapter";
import { gameNamed } from "../games/choose";
import { CHECKER, checkerFiles } from "../io/checker-files";
import { FileWriter } from "../io/file-writer";
import { readInput } from "../io/input";
import type { Io } from "../io/io";
import { isFile } from "../io/paths";
import { gamesCommand } from "../io/shell";
import { OK } from "../io/stop";
import { optionsToKeep } from "./check/in-handout";
import { chooseStandard, type Standard } from "./check/standard";

/** A handout, apart from its checker and its options. */
interface Contents {
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly subject: Omit<Assignment, "options">;
  /** The name of the starter's file. */
  readonly starter?: string;
  /** Sentences for the teacher. */
  readonly notes: readonly string[];
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const standard = await chooseStandard(args, "start");
  const game = gameNamed(args.game);
  const folder = args.file() ?? game?.name ?? `${ownName(args)}-handout`;
  if (folder === "") throw args.error("start needs a folder's name, and was given an empty one");
  assertRunnable({ source: folder, inputFile: standard.inputFile });
  const command = gamesCommand(["check", "--watch"], { name: CHECKER, platform: io.platform });
  const { files, subject, starter, notes } = await (game
    ? ofGame(game, args, command)
    : ofOwnKata(standard, folder, command, io).catch((error: unknown) => Promise.reject(standard.blame(error))));

  const assignment = formatAssignment({ ...subject, options: optionsToKeep(args) });
  const all = new Map<string, string | Uint8Array>([
    ...files,
    ...checkerFiles(game?.name),
    [ASSIGNMENT_FILE, assignment],
  ]);
  new FileWriter(io, args.flag("force")).writeFolder(folder, all);
  // An earlier checker in this folder may hold another game, or a solution.
  for (const name of readdirSync(join(folder, CHECKER_FOLDER))) {
    if (name.endsWith(".cjs") && !all.has(`${CHECKER_FOLDER}/${name}`)) rmSync(join(folder, CHECKER_FOLDER, name));
  }

  const source = join(folder, starter ?? "");
  for (const note of notes) io.stderr.write(`Note: ${note}\n`);
  io.stderr.write(`Read ${printable(join(folder, "README.md"))}, and write your solution in ${printable(source)}.\n`);
  io.stderr.write("To check it every time that you save:\n");
  const operand = source.startsWith("-") || gameNamed(source) ? `./${source}` : source;
  io.stdout.write(`${gamesCommand(["check", game?.name ?? [], operand, "--watch"].flat(), io)}\n`);
  return OK;
}

async function ofGame(game: Adapter, args: Arguments, command: string): Promise<Contents> {
  const materials = (await game.start.load()).materials(args);
  const language = args.text("language");
  const languages = `Choose one of: ${Object.keys(materials.handout.starters).join(", ")}.`;
  if (language === undefined) throw args.error("start needs a language: --language NAME", languages);
  const starter = findStarter(materials.handout, language);
  if (starter === undefined) throw args.error(`there is no starter in ${quote(language)}`, languages);
  return {
    files: gameFiles(materials, starter, command),
    subject: { game: game.name },
    starter: starter.file,
    notes: [],
  };
}

/** The name of a kata's folder, or of its module without the extension. */
function ownName({ game = "" }: Arguments): string {
  return basename(resolve(game), isFile(game) ? extname(game) : "");
}

async function ofOwnKata(
  { kata, problem, args }: Standard,
  folder: string,
  command: string,
  io: Io,
): Promise<Contents> {
  const path = args.game ?? "";
  if (args.flag("language")) throw args.error("a kata of your own has no starter", "Leave out --language.");
  if (liesIn(folder, path)) {
    throw args.error(`the handout would hold ${printable(path)}, which is secret`, "Give another folder as DIR.");
  }
  const samples = problem && samplesOf(problem);
  const module = problem ? undefined : moduleExamples(kata);
  const examples = samples?.cases ?? module?.examples ?? [];
  if (examples.length === 0) {
    const hint = problem ? "Put a case in its data/sample, such as 1.in and 1.ans." : "Give it a list of examples.";
    throw args.error(`${printable(path)} has no samples to hand out`, hint);
  }

  const page = problem ? join(path, "README.md") : `${path.slice(0, path.length - extname(path).length)}.md`;
  const markdown = !problem && isFile(page) ? (await readInput(page, io)).text : undefined;
  const statement: Statement = problem ? readStatement(path) : { markdown, files: new Map() };
  const kept = Object.entries(optionsToKeep(args)).map(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, value],
  );
  const notes = [
    (statement.markdown ?? statement.file) === undefined &&
      `the handout has no statement. Write one in ${printable(page)}.`,
    kept.length > 0 && `grade with the same options: ${gamesCommand(["grade", path, "DOWNLOAD", ...kept.flat()], io)}`,
  ];
  return {
    files: ownKataFiles(kata.title ?? ownName(args), statement, examples, command),
    subject: samples ? { samples } : module ? { module } : {},
    notes: notes.filter((note) => typeof note === "string"),
  };
}
