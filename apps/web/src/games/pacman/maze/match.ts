import { createRules, type RuleOptions } from "@games/pacman";
import { type Direction, MazeGame } from "@games/pacman/maze";
import { type Signal, signal } from "@preact/signals";
import { showError } from "../../../ui/notice";

// After a stall, the game slows down instead of playing on unseen.
const LONGEST_FRAME = 100;

/** One game in the maze, with the clock that drives it. It waits until it is told to go. */
export class Match {
  readonly game: MazeGame;
  readonly state: Signal<"new" | "running" | "paused" | "over"> = signal("new");
  /** In ticks, with the fraction of the next that has passed. */
  readonly time: Signal<number> = signal(0);
  private frame = 0;

  constructor(readonly options: RuleOptions) {
    this.game = new MazeGame({ rules: createRules(options), seed: Math.floor(Math.random() * 2 ** 32) });
  }

  steer(direction: Direction): void {
    this.game.steer(direction);
    this.resume();
  }

  resume(): void {
    if (this.state.value === "running" || this.state.value === "over") return;
    this.state.value = "running";
    this.requestFrame();
  }

  pause(): void {
    if (this.state.value !== "running") return;
    this.state.value = "paused";
    cancelAnimationFrame(this.frame);
  }

  private requestFrame(last?: number): void {
    this.frame = requestAnimationFrame((now) => {
      this.advance(Math.min(now - (last ?? now), LONGEST_FRAME));
      if (this.state.value === "running") this.requestFrame(now);
    });
  }

  private advance(milliseconds: number): void {
    const { game, time } = this;
    const next = time.value + milliseconds / game.room.millisecondsPerTick;
    try {
      for (let tick = Math.floor(time.value); tick < Math.floor(next); tick++) game.tick();
    } catch (error) {
      showError(error);
      this.state.value = "over";
    }
    time.value = next;
    if (game.phase === "over") this.state.value = "over";
  }
}
