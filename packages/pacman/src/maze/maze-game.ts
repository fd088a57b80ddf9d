import { badArgument, optionsOf } from "@games/core-text";
import { Random } from "@games/core-text/random";
import { CheckedGame } from "../notation/play";
import { type Entity, INVINCIBLE_GHOST, PowerPellet, VULNERABLE_GHOST } from "../rules/entities";
import type { Game, Result } from "../rules/game";
import type { Rules } from "../rules/readings";
import { Ghost, type GhostActor } from "./ghost";
import { HUNTERS } from "./hunters";
import { type Cell, type Direction, type Maze, STEPS } from "./maze";
import { Muncher } from "./muncher";
import { parseMaze, STANDARD_MAZE } from "./parse";
import { Room, type RoomView } from "./room";
import type { Actor } from "./walker";

/** How to set up a {@link MazeGame}. */
export interface MazeOptions {
  /** From `parseMaze`. Default: the standard one. */
  readonly maze?: Maze | undefined;
  /** The same maze, seed and steering give the same game. Default: 0. */
  readonly seed?: number | undefined;
  /** From `createRules`. */
  readonly rules?: Rules | undefined;
}

/** New steps are taken only while it is `playing`. The other phases, except `over`, are short pauses. */
export type Phase = "ready" | "playing" | "caught" | "cleared" | "over";

const PAUSE_TICKS = 40;
const RETREAT_TICKS = 200;
const CHASE_TICKS = 700;
const TICKS_BETWEEN_GHOSTS = 90;

/** A game in the maze, one tick at a time. It turns movement into collisions, and a `Game` scores them. */
export class MazeGame {
  readonly maze: Maze;
  readonly #game: Game;
  readonly #random: Random;
  readonly #collisions: Entity[] = [];
  #room: Room;
  #pacMan!: Muncher;
  #ghosts!: readonly Ghost[];
  #phase: Phase = "ready";
  #ticksInPhase = 0;

  /** @throws InputError `bad-argument`, `bad-option` */
  constructor(options?: MazeOptions) {
    const { maze = parseMaze(STANDARD_MAZE), seed = 0, rules } = optionsOf(options);
    if (!(maze?.corridors instanceof Set)) throw badArgument("maze", "the result of parseMaze(text)", maze);
    this.maze = maze;
    this.#game = new CheckedGame(rules);
    this.#random = new Random(seed);
    this.#room = new Room(maze, 1);
    this.#lineUp();
  }

  get phase(): Phase {
    return this.#phase;
  }

  get pacMan(): Actor {
    return this.#pacMan;
  }

  get ghosts(): readonly GhostActor[] {
    return this.#ghosts;
  }

  get room(): RoomView {
    return this.#room;
  }

  /** The totals so far. */
  get result(): Result {
    return this.#game.result;
  }

  /** All that Pac-Man has met, in order. Played as a sequence, it gives `result`. */
  get collisions(): readonly Entity[] {
    return this.#collisions;
  }

  /** Turns Pac-Man at the next opening. */
  steer(direction: Direction): void {
    if (typeof direction !== "string" || !Object.hasOwn(STEPS, direction)) {
      throw badArgument("direction", '"up", "down", "left" or "right"', direction);
    }
    this.#pacMan.wanted = direction;
  }

  /** @throws InputError `too-large` if the score passes `Number.MAX_SAFE_INTEGER`. */
  tick(): void {
    this.#ticksInPhase++;
    if (this.#phase === "playing") this.#play();
    else if (this.#phase !== "over" && this.#ticksInPhase >= PAUSE_TICKS) this.#endPause();
    else for (const walker of [this.#pacMan, ...this.#ghosts]) walker.advance();
  }

  /** They move in turn, and meetings are checked after each move, so two can never swap cells unseen. */
  #play(): void {
    this.#room.tick();
    this.#pacMan.tick();
    this.#eat();
    const mood = this.#ticksInPhase % (RETREAT_TICKS + CHASE_TICKS) < RETREAT_TICKS ? "retreating" : "chasing";
    const firstGhost = (this.#ghosts[0] as Ghost).cell;
    for (const ghost of this.#ghosts) this.#meet(ghost);
    for (const ghost of this.#ghosts) {
      if (this.#phase === "playing") ghost.tick({ mood, pacMan: this.#pacMan, firstGhost }, this.#random);
      this.#meet(ghost);
    }
    if (this.#phase === "playing" && this.#room.food.size === 0) this.#enter("cleared");
  }

  #eat(): void {
    const food = this.#room.take(this.#pacMan.cell);
    if (food !== undefined) this.#collide(food);
    if (food instanceof PowerPellet) for (const ghost of this.#ghosts) ghost.frighten(this.#room.frightTicks);
  }

  #meet(ghost: Ghost): void {
    if (this.#phase !== "playing" || ghost.cell !== this.#pacMan.cell || ghost.mood === "eaten") return;
    if (ghost.mood === "frightened") {
      this.#collide(VULNERABLE_GHOST);
      ghost.beEaten();
    } else {
      this.#collide(INVINCIBLE_GHOST);
      this.#enter(this.#game.isOver ? "over" : "caught");
    }
  }

  #collide(entity: Entity): void {
    this.#game.collide(entity);
    this.#collisions.push(entity);
  }

  #endPause(): void {
    if (this.#phase === "ready") {
      this.#enter("playing");
      return;
    }
    if (this.#room.food.size === 0) this.#room = new Room(this.maze, this.#room.number + 1);
    this.#lineUp();
  }

  /** Puts everyone on their starting cell. The ghosts set out one by one, at times that depend on the seed. */
  #lineUp(): void {
    const { maze } = this;
    this.#pacMan = new Muncher(maze.start);
    this.#ghosts = HUNTERS.map((hunter, index) => {
      const home = maze.homes[index % maze.homes.length] as Cell;
      const corner = { x: index % 2 === 0 ? maze.width : -1, y: index < 2 ? -1 : maze.height };
      const rest = index * TICKS_BETWEEN_GHOSTS + this.#random.int(0, TICKS_BETWEEN_GHOSTS / 3);
      return new Ghost(hunter, maze, home, corner, rest);
    });
    this.#enter("ready");
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.#ticksInPhase = 0;
  }
}
