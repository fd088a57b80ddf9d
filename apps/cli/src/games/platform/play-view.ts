import { type StyledLine, toned, type Viewport } from "@games/core-text/explain";
import type { Level, Move } from "@games/platform";
import { explain, replay } from "@games/platform/explain";
import type { View } from "../../terminal/screen";

const MOVES = new Map<string, Move>([
  ["f", "F"],
  ["right", "F"],
  ["u", "U"],
  ["up", "U"],
  ["j", "J"],
  ["space", "J"],
]);
const UNDO = ["z", "backspace", "left"];
const KEYS = "→ f forward   ↑ u up   space j jump   ← z undo   r restart   q quit";

/** A game of Platform in progress. The inputs so far are its whole state. */
export class PlayView implements View {
  inputs = "";

  /** @param ending - What to show when the game is over. */
  constructor(
    private readonly level: Level,
    private readonly ending: string,
  ) {}

  /** The level and the score as they stand. */
  frame(viewport: Viewport): StyledLine[] {
    const frames = replay({ level: this.level, inputs: this.inputs });
    return frames.frame(frames.length - 1, viewport);
  }

  draw(viewport: Viewport): StyledLine[] {
    const keys = this.isOver() ? "← z undo   r restart   enter q quit" : KEYS;
    return [...this.frame(viewport), [this.isOver() ? this.ending : ""], [], [toned("dim", keys)]];
  }

  press(key: string): boolean {
    if (UNDO.includes(key)) this.inputs = this.inputs.slice(0, -1);
    else if (key === "r") this.inputs = "";
    else if (this.isOver()) return key === "return" || key === "enter";
    else this.inputs += MOVES.get(key) ?? "";
    return false;
  }

  private isOver(): boolean {
    const last = [...explain({ level: this.level, inputs: this.inputs })].at(-1);
    return last !== undefined && last.after.status !== "playing";
  }
}
