import { InputError } from "@games/core-text";
import type { Player } from "./entities";
import type { Rules } from "./readings";

/** Pac-Man's points, lives and succession of ghosts. He keeps the counts; the rules make every decision about them. */
export class PacMan implements Player {
  points: number;
  lives: number;
  livesGained = 0;
  ghostsEaten = 0;
  isOut = false;
  private livesEarned: number;

  constructor(private readonly rules: Rules) {
    this.points = rules.points;
    this.lives = rules.lives;
    this.livesEarned = rules.livesEarned(rules.points);
  }

  score(points: number): void {
    const total = this.points + points;
    if (!(total <= Number.MAX_SAFE_INTEGER)) throw tooLarge("score");
    this.points = total;
    const earned = this.rules.livesEarned(total);
    if (earned > this.livesEarned) {
      this.addLives(earned - this.livesEarned);
      this.livesEarned = earned;
    }
  }

  eatGhost(): void {
    this.score(this.rules.ghostPoints(this.ghostsEaten));
    this.ghostsEaten++;
  }

  startSuccession(): void {
    this.ghostsEaten = 0;
  }

  loseLife(): void {
    this.lives--;
    this.ghostsEaten = this.rules.successionAfterDeath(this.ghostsEaten);
    this.isOut = this.rules.endsGame(this.lives);
  }

  gainLife(): void {
    this.addLives(1);
  }

  private addLives(count: number): void {
    if (this.lives + count > Number.MAX_SAFE_INTEGER) throw tooLarge("number of lives");
    this.lives += count;
    this.livesGained += count;
  }
}

function tooLarge(what: string): InputError {
  return new InputError("too-large", `the ${what} passes ${Number.MAX_SAFE_INTEGER}, and could not be kept exact`, {
    hint: "Ghosts that keep doubling get there quickly: choose another reading for the fifth, or start lower.",
  });
}
