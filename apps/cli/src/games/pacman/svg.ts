import { svg } from "@games/pacman/svg";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { OK } from "../../io/stop";
import { readSequence, ruleOptions } from "./read";

export async function run(args: Arguments, io: Io): Promise<number> {
  const options = ruleOptions(args);
  const { source } = await readSequence(args, io);
  io.stdout.write(source.read((text) => svg(text, options)));
  return OK;
}
