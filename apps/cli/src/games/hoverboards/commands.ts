import type { Materials } from "@games/classroom/export";
import { printable, quote, suggest } from "@games/core-text";
import type { Replay } from "@games/core-text/explain";
import {
  answer,
  type Course,
  draw,
  formatRace,
  type Participant,
  parseRace,
  ride,
  writeResult,
} from "@games/hoverboards";
import { kata as createKata } from "@games/hoverboards/check";
import { formatExplanation, replay } from "@games/hoverboards/explain";
import { generate } from "@games/hoverboards/generate";
import { handout, problem } from "@games/hoverboards/handout";
import { solve, standings } from "@games/hoverboards/solve";
import { svg } from "@games/hoverboards/svg";
import engine from "@games/hoverboards?engine";
import type { Arguments } from "../../arguments/arguments";
import { type Items, readInput } from "../../io/input";
import type { Io } from "../../io/io";
import { jsonLine, writeAll } from "../../io/output";
import { FAILED, OK, Stop } from "../../io/stop";
import type { CaseMaker } from "../adapter";
import { printAnswers, printExplanations } from "../print";

async function readRace(args: Arguments, io: Io): Promise<Items<Participant> & { course: Course }> {
  const input = await readInput(args.file(), io);
  const { course, participants } = input.read(parseRace);
  return { input, course, items: participants };
}

export async function printAnswer(args: Arguments, io: Io): Promise<number> {
  const json = args.flag("json");
  const race = await readRace(args, io);
  return printAnswers(race, args, io, (participant, write) => {
    if (!json) return writeResult(race.course, participant, write);
    const result = ride(race.course, participant);
    write(jsonLine({ name: result.name, score: result.score, picture: draw(result) }));
  });
}

export async function printExplanation(args: Arguments, io: Io): Promise<number> {
  const race = await readRace(args, io);
  const view = { columns: io.stdout.columns, monochrome: !io.stdout.colour };
  return printExplanations(race, args, io, (participant) => formatExplanation(ride(race.course, participant), view));
}

export async function printPicture(args: Arguments, io: Io): Promise<number> {
  const input = await readInput(args.file(), io);
  io.stdout.write(input.read(svg));
  return OK;
}

export async function readReplay(args: Arguments, io: Io): Promise<Replay> {
  const { input, course, items } = await readRace(args, io);
  const participant = chooseParticipant(args, [...items]);
  return input.read(() => replay(ride(course, participant)));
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

export function caseMaker(): CaseMaker {
  return { generate, answer };
}

export async function printSolution(args: Arguments, io: Io): Promise<number> {
  const maxJump = args.integer("max-jump", 0);
  const input = await readInput(args.file(), io);
  const race = input.read((text) => parseRace(text, { allowEmpty: true }));
  const best = input.read(() => solve(race.course, { maxJump }));
  if (!best.solved) throw new Stop(FAILED, `${printable(input.name)}: the map cannot be completed: ${best.reason}\n`);
  io.stdout.write(formatRace({ course: race.course, participants: [{ name: "Best", actions: best.actions }] }));
  writeAll(io.stderr, standings(race, best.score));
  return OK;
}

export const kata = createKata;

export function materials(): Materials {
  return { handout, problem, engine, kata: createKata() };
}
