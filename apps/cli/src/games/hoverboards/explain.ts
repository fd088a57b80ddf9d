import { ride } from "@games/hoverboards";
import { formatExplanation } from "@games/hoverboards/explain";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { printExplanations } from "../../terminal/explanations";
import { readRace } from "./read";

export async function run(args: Arguments, io: Io): Promise<number> {
  const race = await readRace(args, io);
  const view = { columns: io.stdout.columns, monochrome: !io.stdout.colour };
  return printExplanations(race, io, (participant) => formatExplanation(ride(race.course, participant), view));
}
