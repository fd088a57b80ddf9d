import { printable, quote, suggest } from "@games/core-text";
import type { Replay } from "@games/core-text/explain";
import { answer, formatRace, type Participant, parseRace, ride } from "@games/hoverboards";
import { formatExplanation, replay } from "@games/hoverboards/explain";
import { solve, standings } from "@games/hoverboards/solve";
import { svg } from "@games/hoverboards/svg";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { writeAll } from "../../io/output";
import { readSource } from "../../io/source";
import { FAILED, OK, Stop } from "../../io/stop";
import { printExplanations } from "../../terminal/explanations";
import { readRace } from "./answer";

export { generate } from "@games/hoverboards/generate";

export async function printExplanation(args: Arguments, io: Io): Promise<number> {
  const race = await readRace(args, io);
  const view = { columns: io.stdout.columns, monochrome: !io.stdout.colour };
  return printExplanations(race, io, (participant) => formatExplanation(ride(race.course, participant), view));
}

export async function printPicture(args: Arguments, io: Io): Promise<number> {
  const source = await readSource(args.file(), io);
  io.stdout.write(source.read(svg));
  return OK;
}

export const SPEED = 12;

export async function readReplay(args: Arguments, io: Io): Promise<Replay> {
  const { source, course, items } = await readRace(args, io);
  const participant = chooseParticipant(args, items);
  return source.read(() => replay(ride(course, participant)));
}

function chooseParticipant(args: Arguments, participants: readonly Participant[]): Participant {
  const who = args.text("participant");
  const chosen =
    participants.find(({ name }) => name === who) ??
    participants.find(({ name }) => name.toLowerCase() === who?.toLowerCase()) ??
    participants[Number(who ?? 1) - 1];
  if (chosen !== undefined) return chosen;
  const names = participants.slice(0, 10).map(({ name }) => name.slice(0, 40));
  const hint = `${suggest(who ?? "", names)} A number from 1 to ${participants.length} also works.`;
  throw args.error(`there is no participant ${quote(who ?? "")}`, hint);
}

export function answerer(): (input: string) => string {
  return answer;
}

export async function printSolution(args: Arguments, io: Io): Promise<number> {
  const maxJump = args.integer("max-jump", 0);
  const source = await readSource(args.file(), io);
  const race = source.read((text) => parseRace(text, { allowEmpty: true }));
  const best = source.read(() => solve(race.course, { maxJump }));
  if (!best.solved) throw new Stop(FAILED, `${printable(source.name)}: the map cannot be completed: ${best.reason}\n`);
  io.stdout.write(formatRace({ course: race.course, participants: [{ name: "Best", actions: best.actions }] }));
  writeAll(io.stderr, standings(race, best.score));
  return OK;
}
