import { plural, quote, suggest } from "@games/core-text";
import type { Replay, StyledLine, Viewport } from "@games/core-text/explain";
import { type Participant, ride } from "@games/hoverboards";
import { replay as replayRide } from "@games/hoverboards/explain";
import { createRules } from "@games/pacman";
import { replay as replaySequence } from "@games/pacman/explain";
import { play } from "@games/platform";
import { replay as replayPlay } from "@games/platform/explain";
import type { Arguments } from "../arguments";
import type { Game } from "../commands";
import { type Io, OK } from "../io";
import { writeAll } from "../output";
import { paint } from "../paint";
import { MAX_SPEED, ReplayView } from "../replay-view";
import { show } from "../screen";
import { readRace } from "./hoverboards";
import { readSequence, ruleOptions } from "./pacman";
import { readPlays } from "./platform";

const SPEEDS: Readonly<Record<Game, number>> = { platform: 2, hoverboards: 12, pacman: 4 };

const LOADERS: Readonly<Record<Game, (args: Arguments, io: Io) => Promise<Replay>>> = {
  async platform(args: Arguments, io: Io): Promise<Replay> {
    const wanted = args.integer("play", 1) ?? 1;
    const { source, items } = await readPlays(args, io);
    let count = 0;
    for (const item of items) {
      if (++count < wanted) continue;
      source.read(() => play(item));
      return source.read(() => replayPlay(item));
    }
    throw args.error(`there is no play ${wanted}: the input has ${plural(count, "play")}`);
  },
  async hoverboards(args: Arguments, io: Io): Promise<Replay> {
    const { source, course, items } = await readRace(args, io);
    const participant = chooseParticipant(args, items);
    return source.read(() => replayRide(ride(course, participant)));
  },
  async pacman(args: Arguments, io: Io): Promise<Replay> {
    const rules = createRules(ruleOptions(args));
    const { source, sequence } = await readSequence(args, io);
    return source.read(() => replaySequence(sequence, rules));
  },
};

function chooseParticipant(args: Arguments, participants: readonly Participant[]): Participant {
  const who = args.text("participant");
  const chosen =
    participants.find(({ name }) => name === who) ??
    participants.find(({ name }) => name.toLowerCase() === who?.toLowerCase()) ??
    participants[Number(who ?? 1) - 1];
  if (chosen !== undefined) return chosen;
  const names = participants.slice(0, 10).map(({ name }) => name.slice(0, 40));
  const hint = `${suggest(who ?? "", names)} A number from 1 to ${participants.length} will do too.`;
  throw args.error(`there is no participant ${quote(who ?? "")}`, hint);
}

function* allFrames(replay: Replay, viewport: Viewport): Iterable<StyledLine> {
  for (let index = 0; index < replay.length; index++) {
    yield [`--- frame ${index + 1} of ${replay.length} ---`];
    yield* replay.frame(index, viewport);
  }
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const game = args.game();
  const speed = args.integer("speed", 1, MAX_SPEED) ?? SPEEDS[game];
  const replay = await LOADERS[game](args, io);
  const viewport = { columns: io.stdout.columns, rows: 40, monochrome: !io.stdout.colour };
  const terminal = await io.terminal();
  if (terminal !== undefined) await show(new ReplayView(replay, speed), terminal, io);
  // The animation vanishes with its screen, so its last frame is left behind as the answer.
  writeAll(
    io.stdout,
    paint(terminal ? replay.frame(replay.length - 1, viewport) : allFrames(replay, viewport), io.stdout),
  );
  return OK;
}
