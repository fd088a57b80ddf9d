import { formatResult, playParsed } from "@games/platform";
import type { Arguments } from "../../arguments/arguments";
import { printAnswers } from "../../io/answers";
import type { Io } from "../../io/io";
import { jsonLine } from "../../io/output";
import { readPlays } from "./read";

export async function run(args: Arguments, io: Io): Promise<number> {
  const json = args.flag("json");
  const format = json ? jsonLine : formatResult;
  return printAnswers(await readPlays(args, io), { json }, io, (item, write) => write(format(playParsed(item))));
}
