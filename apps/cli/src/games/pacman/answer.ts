import { createRules, formatResult, play } from "@games/pacman";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { jsonLine } from "../../io/output";
import { OK } from "../../io/stop";
import { readSequence, ruleOptions } from "./read";

export async function run(args: Arguments, io: Io): Promise<number> {
  const rules = createRules(ruleOptions(args));
  const { source, sequence } = await readSequence(args, io);
  const result = source.read(() => play(sequence, rules));
  io.stdout.write(args.flag("json") ? jsonLine(result) : formatResult(result));
  return OK;
}
