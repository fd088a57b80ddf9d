import { badArgument, InputError } from "@games/core-text";
import type { ReadablePlayer } from "./entities";
import { ExtraLives } from "./extra-lives";
import type { Rules } from "./readings";
import { Succession } from "./succession";

/** Pac-Man's score and lives. Anyone may read them, but only his own methods change them. */
export class PacMan implements ReadablePlayer {
  // Users' entities hold this object, so its fields are private at run time too.
  readonly #rules: Rules;
  readonly #succession: Succession;
  readonly #extraLives: ExtraLives;
  #points = 0;
  #livesGained = 0;
  #livesLost = 0;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.#succession = new Succession(rules);
    this.#extraLives = new ExtraLives(rules);
    this.#points = rules.points;
  }

  get points(): number {
    return this.#points;
  }

  get lives(): number {
    return this.#rules.lives - this.#livesLost + this.#livesGained;
  }

  get livesGained(): number {
    return this.#livesGained;
  }

  get ghostsEaten(): number {
    return this.#succession.length;
  }

  /** Whether he has lost so many lives that the game is over. */
  get isOut(): boolean {
    return this.#livesLost > 0 && this.#rules.endsGame(this.lives);
  }

  score(points: number): void {
    if (typeof points !== "number" || Number.isNaN(points)) throw badArgument("points", "a number", points);
    this.#points = exact("score", this.#points + points);
    const earned = this.#extraLives.claim(this.#points);
    if (earned > 0) this.#gainLives(earned);
  }

  eatGhost(): void {
    this.score(this.#succession.addGhost());
  }

  startSuccession(): void {
    this.#succession.restart();
  }

  loseLife(): void {
    this.#livesLost++;
    this.#succession.afterDeath();
  }

  gainLife(): void {
    this.#gainLives(1);
  }

  #gainLives(count: number): void {
    exact("number of lives", this.lives + count);
    this.#livesGained += count;
  }
}

/** A total past the safe integers is an error, never a rounded number. */
function exact(name: string, total: number): number {
  if (Math.abs(total) <= Number.MAX_SAFE_INTEGER) return total;
  throw new InputError("too-large", `the ${name} passes ${Number.MAX_SAFE_INTEGER}, and could not be kept exact`, {
    hint: "Ghosts that keep doubling get there quickly: choose another reading for the fifth, or start lower.",
  });
}
