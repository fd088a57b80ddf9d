import { type Course, type Participant, parseRace } from "@games/hoverboards";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { readSource, type Source } from "../../io/source";

export async function readRace(
  args: Arguments,
  io: Io,
): Promise<{ source: Source; course: Course; items: readonly Participant[] }> {
  const source = await readSource(args.file(), io);
  const { course, participants } = source.read(parseRace);
  return { source, course, items: participants };
}
