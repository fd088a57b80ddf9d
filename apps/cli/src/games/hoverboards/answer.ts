import { draw, ride, writeResult } from "@games/hoverboards";
import type { Arguments } from "../../arguments/arguments";
import { printAnswers } from "../../io/answers";
import type { Io } from "../../io/io";
import { jsonLine } from "../../io/output";
import { readRace } from "./read";

export async function run(args: Arguments, io: Io): Promise<number> {
  const json = args.flag("json");
  const race = await readRace(args, io);
  return printAnswers(race, { json }, io, (participant, write) => {
    if (!json) return writeResult(race.course, participant, write);
    const result = ride(race.course, participant);
    write(jsonLine({ name: result.name, score: result.score, picture: draw(result) }));
  });
}
