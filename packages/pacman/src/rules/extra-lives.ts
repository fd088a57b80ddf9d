import type { Rules } from "./readings";

/** The lives that the score earns. Each is given once, even if a penalty makes the score pass its mark twice. */
export class ExtraLives {
  private claimed: number;

  constructor(private readonly rules: Pick<Rules, "points" | "livesEarned">) {
    // The starting score gives no life.
    this.claimed = rules.livesEarned(rules.points);
  }

  /** How many new lives this score earns. */
  claim(points: number): number {
    const due = this.rules.livesEarned(points) - this.claimed;
    if (!(due > 0)) return 0;
    this.claimed += due;
    return due;
  }
}
