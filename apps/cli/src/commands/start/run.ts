import { readdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ASSIGNMENT_FILE, CHECKER_FOLDER } from "@games/classroom/assignment";
import { formatAssignment } from "@games/classroom/handout";
import { printable } from "@games/core-text";
import { assertValid, isInside } from "@games/judge";
import type { Arguments } from "../../arguments/arguments";
import { chooseGame, gameNamed } from "../../games/choose";
import { FileWriter } from "../../io/file-writer";
import type { Io } from "../../io/io";
import { gamesCommand } from "../../io/shell";
import { OK } from "../../io/stop";
import { optionsToKeep } from "../check/in-handout";
import { optionWords } from "../check/repeat";
import { chooseStandard, type Standard } from "../check/standard";
import { CHECKER, checkerFiles } from "./checker-files";
import { type Contents, gameContents, kataName, moduleContents, packageContents } from "./contents";

export async function run(args: Arguments, io: Io): Promise<number> {
  const standard = await chooseStandard(args, "start");
  const { game: typed = "" } = args;
  const game = gameNamed(typed)?.name;
  const folder = args.file() ?? game ?? `${kataName(typed)}-handout`;
  if (folder === "") throw args.error("start needs a folder's name, and was given an empty one");
  // A bad --input-file would make every student's check fail.
  assertValid({ source: folder, inputFile: standard.inputFile });
  const { files, subject, starter, missingStatement } = await contentsOf(standard, folder, io).catch((error) => {
    throw standard.blame(error);
  });
  const options = optionsToKeep(args);
  const assignment = formatAssignment({ ...subject, options });
  write(folder, new Map([...files, ...checkerFiles(game)]).set(ASSIGNMENT_FILE, assignment), args, io);

  const say = (sentence: string): void => io.stderr.write(`${printable(sentence)}\n`);
  if (missingStatement) say(`Note: the handout has no statement. Write one in ${missingStatement}.`);
  const kept = Object.keys(options).flatMap((name) => optionWords(name, args.text(name)));
  if (game === undefined && kept.length > 0) {
    say(`Note: grade with the same options: ${gamesCommand(["grade", typed, "DOWNLOAD", ...kept], io)}`);
  }
  const source = join(folder, starter ?? "");
  say(`Read ${join(folder, "README.md")}, and write your solution in ${source}.`);
  say("To check it every time that you save:");
  const operand = source.startsWith("-") || gameNamed(source) ? `./${source}` : source;
  io.stdout.write(`${gamesCommand(["check", game ?? [], operand, "--watch"].flat(), io)}\n`);
  return OK;
}

async function contentsOf({ problem, module, args }: Standard, folder: string, io: Io): Promise<Contents> {
  const command = gamesCommand(["check", "--watch"], { name: CHECKER, platform: io.platform });
  const { game: typed = "" } = args;
  if (problem || module) {
    if (args.flag("language")) throw args.error("a kata of your own has no starter", "Leave out --language.");
    if (isInside(typed, folder)) {
      throw args.error(`the handout would hold ${printable(typed)}, which is secret`, "Give another folder as DIR.");
    }
  }
  if (problem) return packageContents(problem, typed, command);
  if (module) return moduleContents(module, typed, command, io);
  return gameContents(chooseGame(args, "start"), args, command);
}

function write(folder: string, files: Contents["files"], args: Arguments, io: Io): void {
  new FileWriter(io, args.flag("force")).writeFolder(folder, files);
  // An earlier checker in this folder may hold another game, or a solution.
  for (const name of readdirSync(join(folder, CHECKER_FOLDER))) {
    if (name.endsWith(".cjs") && !files.has(`${CHECKER_FOLDER}/${name}`))
      unlinkSync(join(folder, CHECKER_FOLDER, name));
  }
}
