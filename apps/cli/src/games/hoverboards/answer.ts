import { type Course, draw, type Participant, parseRace, ride, writeResult } from "@games/hoverboards";
import type { Arguments } from "../../arguments/arguments";
import { printAnswers } from "../../io/answers";
import type { Io } from "../../io/io";
import { jsonLine } from "../../io/output";
import { readSource, type Source } from "../../io/source";

export async function readRace(
  args: Arguments,
  io: Io,
): Promise<{ source: Source; course: Course; items: readonly Participant[] }> {
  const source = await readSource(args.file(), io);
  const { course, participants } = source.read(parseRace);
  return { source, course, items: participants };
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const json = args.flag("json");
  const race = await readRace(args, io);
  return printAnswers(race, { json }, io, (participant, write) => {
    if (!json) return writeResult(race.course, participant, write);
    const result = ride(race.course, participant);
    write(jsonLine({ name: result.name, score: result.score, picture: draw(result) }));
  });
}
