import { join } from "node:path";
import { checkWords, findStarter, handoutFiles } from "@games/classroom/handout";
import { printable, quote } from "@games/core-text";
import type { Arguments } from "../arguments/arguments";
import { chooseGame } from "../games/choose";
import { FileWriter } from "../io/file-writer";
import type { Io } from "../io/io";
import { CHECKER, checkerFiles } from "../io/launcher";
import { gamesCommand } from "../io/shell";
import { OK } from "../io/stop";

export async function run(args: Arguments, io: Io): Promise<number> {
  const game = chooseGame(args, "start");
  const materials = (await game.start.load()).materials();
  const { handout, kata } = materials;
  const language = args.text("language");
  const languages = `Choose one of: ${Object.keys(handout.starters).join(", ")}.`;
  if (language === undefined) throw args.error("start needs a language: --language NAME", languages);
  const starter = findStarter(handout, language);
  if (starter === undefined) throw args.error(`there is no starter in ${quote(language)}`, languages);
  const folder = args.file() ?? game.name;
  if (folder === "") throw args.error("start needs a folder's name, and was given an empty one");

  const student = { name: CHECKER, platform: io.platform };
  const studentCommand = gamesCommand(checkWords(game.name, kata, starter.file), student);
  const files = [...handoutFiles(materials, starter, studentCommand), ...checkerFiles()];
  new FileWriter(io, args.flag("force")).writeFolder(folder, new Map<string, string | Uint8Array>(files));

  const [statement, source] = [join(folder, "README.md"), join(folder, starter.file)];
  io.stderr.write(`Read ${printable(statement)}, and write your solution in ${printable(source)}.\n`);
  io.stderr.write("To check it every time that you save:\n");
  io.stdout.write(`${gamesCommand(checkWords(game.name, kata, source), io)}\n`);
  return OK;
}
