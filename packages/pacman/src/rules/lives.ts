import type { Rules } from "./readings";
import { addExactly } from "./total";

/** The lives left and the lives gained, and whether too few are left to play on. */
export class Lives {
  private count: number;
  private gains = 0;
  private hasLostOne = false;

  constructor(private readonly rules: Pick<Rules, "lives" | "endsGame">) {
    this.count = rules.lives;
  }

  get left(): number {
    return this.count;
  }

  get gained(): number {
    return this.gains;
  }

  get haveRunOut(): boolean {
    return this.hasLostOne && this.rules.endsGame(this.count);
  }

  gain(count: number): void {
    this.count = addExactly(this.count, count, "number of lives");
    this.gains += count;
  }

  loseOne(): void {
    this.count--;
    this.hasLostOne = true;
  }
}
