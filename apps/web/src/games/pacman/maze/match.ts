import { createRules, type RuleOptions } from "@games/pacman";
import { type Direction, MazeGame } from "@games/pacman/maze";
import { type Signal, signal } from "@preact/signals";
import { showError } from "../../../ui/notice";

/** One game in the maze, and its time. It waits until the player starts it. */
export class Match {
  readonly game: MazeGame;
  readonly state: Signal<"new" | "running" | "paused" | "over"> = signal("new");
  /** In ticks, with the fraction of the next that has passed. */
  readonly time: Signal<number> = signal(0);

  constructor(readonly options: RuleOptions) {
    this.game = new MazeGame({ rules: createRules(options), seed: Math.floor(Math.random() * 2 ** 32) });
  }

  steer(direction: Direction): void {
    this.game.steer(direction);
    this.resume();
  }

  resume(): void {
    if (this.state.value !== "over") this.state.value = "running";
  }

  pause(): void {
    if (this.state.value === "running") this.state.value = "paused";
  }

  advance(milliseconds: number): void {
    if (this.state.value !== "running") return;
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
