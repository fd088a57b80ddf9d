import { printable } from "@games/core-text";
import { type StyledLine, toned, type Viewport } from "@games/core-text/explain";
import { createRules, formatResult, formatSequence } from "@games/pacman";
import { Autopilot, CELL_WIDTH, type Direction, drawMaze, MazeGame, parseMaze } from "@games/pacman/maze";
import type { Arguments } from "../../arguments/arguments";
import { chooseSeed } from "../../arguments/seed";
import { FileWriter } from "../../io/file-writer";
import { readInput } from "../../io/input";
import type { Io } from "../../io/io";
import { OK } from "../../io/stop";
import { show, type TerminalView } from "../../terminal/screen";
import { ruleOptions } from "./commands";

const DIRECTIONS = new Map<string, Direction>([
  ...(["up", "left", "down", "right"] as const).map((name) => [name, name] as const),
  ["w", "up"],
  ["a", "left"],
  ["s", "down"],
  ["d", "right"],
]);
const KEYS = "arrows or w a s d   space p pause   q quit";
const TICKS_PER_BLINK = 8;

/** A game in the maze, played by keyboard or by the built-in player. */
class PlayView implements TerminalView {
  private isPaused = false;
  private fits = true;
  private ticks = 0;
  /** When the next tick is due. A key redraws the view, and must not delay the tick. */
  private dueAt = 0;

  constructor(
    private readonly game: MazeGame,
    private readonly autopilot: Autopilot | undefined,
  ) {}

  draw({ columns, rows }: Viewport): StyledLine[] {
    const isBlinking = Math.floor(this.ticks / TICKS_PER_BLINK) % 2 === 0;
    const lines = [
      ...drawMaze(this.game, this.isPaused ? "paused" : this.isOver ? "over" : this.game.phase, isBlinking),
      [toned("dim", this.isOver ? "enter q quit" : this.autopilot ? "space p pause   q quit" : KEYS)],
    ];
    const [width, height] = [Math.max(this.game.maze.width * CELL_WIDTH, KEYS.length), lines.length];
    this.fits = columns >= width && rows >= height;
    return this.fits
      ? lines
      : [["The window is too small."], [`It needs ${width}×${height}.`], [toned("dim", "q quit")]];
  }

  press(key: string): boolean {
    if (this.isOver) return key === "return" || key === "enter";
    const direction = this.autopilot ? undefined : DIRECTIONS.get(key);
    if (direction !== undefined) this.game.steer(direction);
    this.isPaused = key === "space" || key === "p" ? !this.isPaused : this.isPaused && direction === undefined;
    return false;
  }

  delay(): number | undefined {
    return this.isPaused || !this.fits || this.isOver ? undefined : Math.max(0, this.dueAt - performance.now());
  }

  tick(): void {
    // After a pause or a stall, it goes on from now and does not catch up.
    this.dueAt = Math.max(this.dueAt + this.game.room.millisecondsPerTick, performance.now());
    this.ticks++;
    (this.autopilot ?? this.game).tick();
  }

  private get isOver(): boolean {
    return this.autopilot?.isDone ?? this.game.phase === "over";
  }
}

export async function run(args: Arguments, io: Io): Promise<number> {
  const rules = createRules(ruleOptions(args));
  const maze = args.file() === undefined ? undefined : (await readInput(args.file(), io)).read(parseMaze);
  const path = args.path("record");
  const writer = new FileWriter(io, args.flag("force"));
  if (path !== undefined) writer.checkFile(path);
  if (!io.stdout.isTerminal && !args.flag("auto")) throw needsTerminal(args);
  const game = new MazeGame({ maze, rules, seed: chooseSeed(args, io) });
  const autopilot = args.flag("auto") ? new Autopilot(game) : undefined;

  try {
    const terminal = await io.terminal();
    if (terminal !== undefined) await show(new PlayView(game, autopilot), terminal, io);
    else if (autopilot === undefined) throw needsTerminal(args);
    else while (!autopilot.isDone) autopilot.tick();
    io.stdout.write(formatResult(game.result));
  } finally {
    // Also after Ctrl-C, or when the terminal has closed.
    if (path !== undefined && game.collisions.length > 0) {
      writer.write([{ path, content: `${formatSequence(game.collisions)}\n` }]);
    } else if (path !== undefined) {
      io.stderr.write(`${printable(path)} was not written: Pac-Man met nothing, and a kata file cannot be empty.\n`);
    }
  }
  return OK;
}

function needsTerminal(args: Arguments): Error {
  return args.error("play needs a terminal", "To let the built-in player play without one, add --auto.");
}
