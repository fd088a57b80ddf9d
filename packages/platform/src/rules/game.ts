import { coinValue, isHazard, type Level, lastTile } from "./level";

/** Forward, up or jump. */
export type Move = "F" | "U" | "J";

/** A game at one moment. States never change, so to undo a move is to keep the previous one. */
export interface State {
  readonly status: "playing" | "completed" | "game-over";
  readonly score: number;
  /** Where the player is, from 0. A last jump can land one past the last tile. */
  readonly tile: number;
  /** The furthest tile whose sky was collected, or -1. The player never goes back, so one number is enough. */
  readonly collected: number;
}

/** How a game ended. */
export interface Result {
  readonly status: "completed" | "game-over";
  readonly score: number;
}

/** The player starts on the first tile, with no points. */
export const START: State = Object.freeze({ status: "playing", score: 0, tile: 0, collected: -1 });

/** Plays one move: it collects the sky, and then it lands. So a coin counts even if the landing is fatal. */
export function playMove(level: Level, state: State, move: Move): State {
  if (state.status !== "playing") return state;
  let { score, tile, collected } = state;

  const above = tileCollected(move, tile);
  // A coin is collected once. The level is never changed: the state remembers what is gone.
  if (above !== undefined && above > collected) {
    score += coinValue(level.sky[above]);
    collected = above;
  }

  tile = tileLanded(move, tile);
  return { status: statusOnLanding(level, tile), score, tile, collected };
}

/** F collects nothing, U collects above the player, and J collects above the next tile. */
function tileCollected(move: Move, tile: number): number | undefined {
  if (move === "F") return undefined;
  return move === "U" ? tile : tile + 1;
}

/** F lands one tile on, U lands on the same tile, and J lands two tiles on. */
function tileLanded(move: Move, tile: number): number {
  if (move === "F") return tile + 1;
  return move === "U" ? tile : tile + 2;
}

/** A pit or an enemy is fatal, even on the last tile. Otherwise, landing on or past the last tile completes the level. */
function statusOnLanding(level: Level, tile: number): State["status"] {
  if (isHazard(level.ground[tile])) return "game-over";
  if (tile >= lastTile(level)) return "completed";
  return "playing";
}

/** Plays moves from the start. Those after the end are not played. If they run out first, the game is not over yet. */
export function playMoves(level: Level, moves: string): State {
  let state = START;
  for (let index = 0; index < moves.length && state.status === "playing"; index++) {
    state = playMove(level, state, moves[index] as Move);
  }
  return state;
}
