import type { Replay, StyledLine, Viewport } from "@games/core-text/explain";
import type { Arguments } from "../../arguments/arguments";
import { chooseGame } from "../../games/choose";
import type { Io } from "../../io/io";
import { writeAll } from "../../io/output";
import { OK } from "../../io/stop";
import { paint } from "../../terminal/paint";
import { show } from "../../terminal/screen";
import { MAX_SPEED, ReplayView } from "./replay-view";

function* allFrames(replay: Replay, viewport: Viewport): Iterable<StyledLine> {
  for (let index = 0; index < replay.length; index++) {
    yield [`--- frame ${index + 1} of ${replay.length} ---`];
    yield* replay.frame(index, viewport);
  }
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const { SPEED, readReplay } = await chooseGame(args, "replay").replay.load();
  const speed = args.integer("speed", 1, MAX_SPEED) ?? SPEED;
  const replay = await readReplay(args, io);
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
