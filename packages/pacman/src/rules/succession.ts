import type { Rules } from "./readings";

/** The ghosts eaten one after another. Each is worth more than the last, whatever comes between them. */
export class Succession {
  private eaten = 0;

  constructor(private readonly rules: Pick<Rules, "ghostPoints" | "successionAfterDeath">) {}

  /** How many ghosts it has so far. */
  get length(): number {
    return this.eaten;
  }

  /** Adds a ghost, and returns what it is worth. */
  addGhost(): number {
    return this.rules.ghostPoints(this.eaten++);
  }

  restart(): void {
    this.eaten = 0;
  }

  afterDeath(): void {
    this.eaten = this.rules.successionAfterDeath(this.eaten);
  }
}
