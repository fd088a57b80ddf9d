import type { ReadablePlayer } from "./entities";
import { ExtraLives } from "./extra-lives";
import { Lives } from "./lives";
import type { Rules } from "./readings";
import { Succession } from "./succession";
import { addExactly } from "./total";

/** Pac-Man's score and lives. Anyone may read them, but only his own methods change them. */
export class PacMan implements ReadablePlayer {
  // A caller's own entities hold this object, so its fields are private at run time too.
  #points = 0;
  readonly #lives: Lives;
  readonly #extraLives: ExtraLives;
  readonly #succession: Succession;

  constructor(rules: Rules) {
    this.#points = rules.points;
    this.#lives = new Lives(rules);
    this.#extraLives = new ExtraLives(rules);
    this.#succession = new Succession(rules);
  }

  get points(): number {
    return this.#points;
  }

  get lives(): number {
    return this.#lives.left;
  }

  get livesGained(): number {
    return this.#lives.gained;
  }

  get ghostsEaten(): number {
    return this.#succession.length;
  }

  get isOut(): boolean {
    return this.#lives.haveRunOut;
  }

  score(points: number): void {
    this.#points = addExactly(this.#points, points, "score");
    const earned = this.#extraLives.claim(this.#points);
    if (earned > 0) this.#lives.gain(earned);
  }

  eatGhost(): void {
    this.score(this.#succession.addGhost());
  }

  startSuccession(): void {
    this.#succession.restart();
  }

  loseLife(): void {
    this.#lives.loseOne();
    this.#succession.afterDeath();
  }

  gainLife(): void {
    this.#lives.gain(1);
  }
}
