import { quote, suggest } from "@games/core-text";
import type { Replay } from "@games/core-text/explain";
import { type Participant, ride } from "@games/hoverboards";
import { replay } from "@games/hoverboards/explain";
import type { Arguments } from "../../arguments/arguments";
import type { Io } from "../../io/io";
import { readRace } from "./read";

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
