import { formatExplanation } from "@games/platform/explain";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { printExplanations } from "../../terminal/explanations";
import { readPlays } from "./read";

export async function run(args: Arguments, io: Io): Promise<number> {
  return printExplanations(await readPlays(args, io), io, formatExplanation);
}
