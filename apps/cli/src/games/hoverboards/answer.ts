import { type Course, draw, type Participant, parseRace, ride, writeResult } from "@games/hoverboards";
import { printAnswers } from "../answers";
import type { Arguments } from "../arguments";
import type { Io } from "../io";
import { jsonLine } from "../output";
import { readSource, type Source } from "../source";

export async function readRace(
  args: Arguments,
  io: Io,
): Promise<{ source: Source; course: Course; items: readonly Participant[] }> {
  const source = await readSource(args.file(), io);
  const { course, participants } = source.read(parseRace);
  return { source, course, items: participants };
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const race = await readRace(args, io);
  return printAnswers(race, args, io, (participant, write) => {
    if (!args.flag("json")) return writeResult(race.course, participant, write);
    const result = ride(race.course, participant);
    write(jsonLine({ name: result.name, score: result.score, picture: draw(result) }));
  });
}
