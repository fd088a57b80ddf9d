/** What a collision can do to Pac-Man. Entities know the game only through this. */
export interface Player {
  /** Adds points, and any lives that they earn. A negative number is a penalty, which takes no life back. */
  score(points: number): void;
  /** Scores the next ghost of the succession. */
  eatGhost(): void;
  /** Starts a new succession of ghosts. */
  startSuccession(): void;
  /** Takes one life. */
  loseLife(): void;
  /** Gives one life. */
  gainLife(): void;
}

/** The player that a game gives to an entity. Its score and its lives can be read. */
export interface ReadablePlayer extends Player {
  /** The score so far. */
  readonly points: number;
  /** The lives left. */
  readonly lives: number;
}

/** Anything that Pac-Man can meet. Implement it to add an entity of your own. */
export interface Entity {
  /** Its name, such as `VulnerableGhost`. A file may use any case, and a space, `_` or `-` between the words. */
  readonly name: string;
  /** Applies this entity's effect. Keep no state: games share entities. */
  collide(player: ReadablePlayer): void;
}

/** Something that is worth a fixed number of points: a dot, a fruit, a bell or a key. */
export class Food implements Entity {
  constructor(
    readonly name: string,
    readonly points: number,
  ) {}

  collide(player: Player): void {
    player.score(this.points);
  }
}

/** A ghost that Pac-Man eats, for more points each time in a succession. */
export class VulnerableGhost implements Entity {
  readonly name: string = "VulnerableGhost";

  collide(player: Player): void {
    player.eatGhost();
  }
}

/** A ghost that costs a life. */
export class InvincibleGhost implements Entity {
  readonly name: string = "InvincibleGhost";

  collide(player: Player): void {
    player.loseLife();
  }
}

/** Starts a new succession of ghosts. The statement gives it no points. */
export class PowerPellet implements Entity {
  readonly name: string = "PowerPellet";

  collide(player: Player): void {
    player.startSuccession();
  }
}

export const DOT: Food = new Food("Dot", 10);

/** The statement's bonus fruit, cheapest first. */
export const FRUITS: readonly Food[] = [
  new Food("Cherry", 100),
  new Food("Strawberry", 300),
  new Food("Orange", 500),
  new Food("Apple", 700),
  new Food("Melon", 1000),
  new Food("Galaxian", 2000),
  new Food("Bell", 3000),
  new Food("Key", 5000),
];

export const FOODS: readonly Food[] = [DOT, ...FRUITS];

export const VULNERABLE_GHOST: Entity = new VulnerableGhost();
export const INVINCIBLE_GHOST: Entity = new InvincibleGhost();

/** The kata's entities. */
export const ENTITIES: readonly Entity[] = Object.freeze([
  ...FOODS,
  VULNERABLE_GHOST,
  INVINCIBLE_GHOST,
  new PowerPellet(),
]);
