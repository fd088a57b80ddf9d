import type { Replay } from "@games/core-text/explain";
import { answer, createRules } from "@games/pacman";
import { formatExplanation, replay } from "@games/pacman/explain";
import { svg } from "@games/pacman/svg";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { OK } from "../../io/stop";
import { printExplanations } from "../../terminal/explanations";
import { readSequence, ruleOptions } from "./answer";

export { generate } from "@games/pacman/generate";

export async function printExplanation(args: Arguments, io: Io): Promise<number> {
  const options = ruleOptions(args);
  const { source, sequence } = await readSequence(args, io);
  return printExplanations({ source, items: [sequence] }, io, () => formatExplanation(sequence, options));
}

export async function printPicture(args: Arguments, io: Io): Promise<number> {
  const options = ruleOptions(args);
  const { source } = await readSequence(args, io);
  io.stdout.write(source.read((text) => svg(text, options)));
  return OK;
}

export const SPEED = 4;

export async function readReplay(args: Arguments, io: Io): Promise<Replay> {
  const rules = createRules(ruleOptions(args));
  const { source, sequence } = await readSequence(args, io);
  return source.read(() => replay(sequence, rules));
}

export function answerer(args: Arguments): (input: string) => string {
  const rules = ruleOptions(args);
  return (input) => answer(input, rules);
}
