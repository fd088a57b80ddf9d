import type { Replay } from "@games/core-text/explain";
import { createRules } from "@games/pacman";
import { replay } from "@games/pacman/explain";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { readSequence, ruleOptions } from "./read";

export const SPEED = 4;

export async function readReplay(args: Arguments, io: Io): Promise<Replay> {
  const rules = createRules(ruleOptions(args));
  const { source, sequence } = await readSequence(args, io);
  return source.read(() => replay(sequence, rules));
}
