import { type StyledLine, toned, type Viewport } from "@games/core-text/explain";
import type { Autopilot, Direction, MazeGame, Phase } from "@games/pacman/maze";
import type { View } from "../../terminal/screen";
import { CELL_WIDTH, drawMaze } from "./maze-picture";

const DIRECTIONS = new Map<string, Direction>([
  ...(["up", "left", "down", "right"] as const).map((name) => [name, name] as const),
  ["w", "up"],
  ["a", "left"],
  ["s", "down"],
  ["d", "right"],
]);
const KEYS = "arrows or w a s d   space p pause   q quit";
const MESSAGES: Readonly<Record<Phase, string>> = {
  ready: "Get ready!",
  playing: "",
  caught: "Caught!",
  cleared: "Room cleared!",
  over: "Game over",
};
const LINES_AROUND = 3;
const TICKS_PER_BLINK = 8;

/** A game in the maze, played by keyboard or by the built-in player. */
export class PlayView implements View {
  private isPaused = false;
  private fits = true;
  private ticks = 0;
  /** When the next tick is due. A key redraws the view, and must not put the tick off. */
  private dueAt = 0;

  constructor(
    private readonly game: MazeGame,
    private readonly autopilot: Autopilot | undefined,
  ) {}

  draw({ columns, rows }: Viewport): StyledLine[] {
    const { maze, room, result, phase } = this.game;
    const [width, height] = [Math.max(maze.width * CELL_WIDTH, KEYS.length), maze.height + LINES_AROUND];
    this.fits = columns >= width && rows >= height;
    if (!this.fits) return [["The window is too small."], [`It needs ${width}×${height}.`], [toned("dim", "q quit")]];
    const message = this.isPaused ? "Paused" : MESSAGES[this.isOver ? "over" : phase];
    return [
      ["Score ", toned("prize", `${result.points}`), `   Lives ${result.lives}   Room ${room.number}`],
      ...drawMaze(this.game, Math.floor(this.ticks / TICKS_PER_BLINK) % 2 === 0),
      [message ? toned("strong", message) : toned("good", room.fruit ? `%% ${room.fruit.name}` : "")],
      [toned("dim", this.isOver ? "enter q quit" : this.autopilot ? "space p pause   q quit" : KEYS)],
    ];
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
