import { type Replay, type StyledLine, toned, type Viewport } from "@games/core-text/explain";
import type { Arguments } from "../arguments/arguments";
import { chooseGame } from "../games/choose";
import type { Io } from "../io/io";
import { writeAll } from "../io/output";
import { OK } from "../io/stop";
import { paint } from "../terminal/paint";
import { show, type TerminalView } from "../terminal/screen";

const MAX_SPEED = 1000;
const MAX_REDRAWS = 50;
const KEYS = "space pause   ← → step   home end   + - speed   q quit";

/** A replay with the controls of a video player. */
class ReplayView implements TerminalView {
  private index = 0;
  private isPaused = false;

  /** @param speed - Frames a second. */
  constructor(
    private readonly replay: Replay,
    private speed: number,
  ) {}

  draw(viewport: Viewport): StyledLine[] {
    const state = this.isAtEnd() ? "ended" : this.isPaused ? "paused" : "playing";
    return [
      ...this.replay.frame(this.index, { ...viewport, rows: viewport.rows - 3 }),
      [],
      [toned("dim", `frame ${this.index + 1} of ${this.replay.length}, ${state}, ${this.speed} a second`)],
      [toned("dim", KEYS)],
    ];
  }

  press(key: string): undefined {
    const last = this.replay.length - 1;
    const target = { left: this.index - 1, right: this.index + 1, home: 0, end: last }[key];
    if (typeof target === "number") [this.index, this.isPaused] = [Math.max(0, Math.min(target, last)), true];
    if (key === "space" && this.isAtEnd()) [this.index, this.isPaused] = [0, false];
    else if (key === "space") this.isPaused = !this.isPaused;
    if (key === "+" || key === "=" || key === "up") this.speed = Math.min(MAX_SPEED, this.speed * 2);
    if (key === "-" || key === "down") this.speed = Math.ceil(this.speed / 2);
  }

  delay(): number | undefined {
    return this.isPaused || this.isAtEnd() ? undefined : (1000 * this.stride()) / this.speed;
  }

  tick(): void {
    this.index = Math.min(this.index + this.stride(), this.replay.length - 1);
  }

  /** A terminal cannot be redrawn at the highest speeds, so some frames are skipped. */
  private stride(): number {
    return Math.ceil(this.speed / MAX_REDRAWS);
  }

  private isAtEnd(): boolean {
    return this.index === this.replay.length - 1;
  }
}

function* allFrames(replay: Replay, viewport: Viewport): Iterable<StyledLine> {
  for (let index = 0; index < replay.length; index++) {
    yield [`--- frame ${index + 1} of ${replay.length} ---`];
    yield* replay.frame(index, viewport);
  }
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const game = chooseGame(args, "replay");
  const speed = args.integer("speed", 1, MAX_SPEED) ?? game.replay.speed;
  const replay = await (await game.replay.load()).readReplay(args, io);
  const viewport = { columns: io.stdout.columns, rows: 40, monochrome: !io.stdout.colour };
  const terminal = await io.terminal();
  if (terminal !== undefined) await show(new ReplayView(replay, speed), terminal, io);
  // The animation vanishes with its screen, so its last frame is left behind as the answer.
  const lines = terminal ? replay.frame(replay.length - 1, viewport) : allFrames(replay, viewport);
  writeAll(io.stdout, paint(lines, io.stdout));
  return OK;
}
