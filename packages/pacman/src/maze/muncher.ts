import { type Direction, OPPOSITE } from "./maze";
import { Walker } from "./walker";

export const PAC_MAN_TICKS = 6;

/** Pac-Man's body in the maze. His score and lives are the `Game`'s. */
export class Muncher extends Walker {
  /** The turn that he takes at the next opening. */
  wanted: Direction | undefined;

  /** He keeps going until a wall stops him, and can reverse at any time. */
  tick(): void {
    if (this.advance()) this.goOn();
    else if (this.wanted === OPPOSITE[this.heading]) this.turnBack();
  }

  private goOn(): void {
    const direction = [this.wanted, this.heading].find((each) => each && this.cell.exits.get(each)?.isDoor === false);
    if (direction !== undefined) this.step(direction, PAC_MAN_TICKS);
  }
}
