import { formatExplanation } from "@games/pacman/explain";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { printExplanations } from "../../terminal/explanations";
import { readSequence, ruleOptions } from "./read";

export async function run(args: Arguments, io: Io): Promise<number> {
  const options = ruleOptions(args);
  const { source, sequence } = await readSequence(args, io);
  return printExplanations({ source, items: [sequence] }, io, () => formatExplanation(sequence, options));
}
