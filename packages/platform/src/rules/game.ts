import { InputError, plural } from "@games/core-text";
import { COIN, DOUBLE_COIN, type Level, TILE } from "./level";

/** Forward, up or jump. */
export type Move = "F" | "U" | "J";

/** A game at one moment. States never change, so undo is keeping the previous one. */
export interface State {
  readonly status: "playing" | "completed" | "game-over";
  readonly score: number;
  /** Where the player is, from 0. A last jump can land one past the last tile. */
  readonly tile: number;
  /** The furthest tile whose sky has been collected, or -1. The player never goes back, so this says all that is gone. */
  readonly collected: number;
}

/** How a game ended. */
export interface Result {
  readonly status: "completed" | "game-over";
  readonly score: number;
}

/** Checked inputs. `line` and `column` say where they end in a text, for the error if they run out. */
export interface Inputs {
  /** Only the letters F, U and J. */
  readonly inputs: string;
  readonly line?: number;
  readonly column?: number;
}

/** Inputs to play on a level. */
export interface Play extends Inputs {
  readonly level: Level;
}

/** Every game's first state. */
export const START: State = Object.freeze({ status: "playing", score: 0, tile: 0, collected: -1 });

export function coinValue(cell: string | undefined): number {
  if (cell === COIN) return 25;
  return cell === DOUBLE_COIN ? 50 : 0;
}

/** Plays one move. A game that is over stays as it is. */
export function step(level: Level, state: State, move: Move): State {
  if (state.status !== "playing") return state;
  let { score, tile, collected } = state;
  if (move !== "F") {
    const overhead = move === "U" ? tile : tile + 1;
    if (overhead > collected) score += coinValue(level.sky[overhead]);
    collected = overhead;
  }
  if (move !== "U") tile += move === "F" ? 1 : 2;
  return { status: landing(level, tile), score, tile, collected };
}

function landing({ ground }: Level, tile: number): State["status"] {
  if (tile < ground.length && ground[tile] !== TILE) return "game-over";
  return tile >= ground.length - 1 ? "completed" : "playing";
}

/**
 * Plays inputs until the game ends.
 *
 * @throws InputError `out-of-inputs` if they run out first.
 */
export function play({ level, inputs, line, column }: Play): Result {
  let state = START;
  for (let index = 0; index < inputs.length; index++) {
    state = step(level, state, inputs[index] as Move);
    if (state.status !== "playing") return { status: state.status, score: state.score };
  }
  const place = `tile ${state.tile + 1} of ${level.ground.length}`;
  throw new InputError("out-of-inputs", `the inputs run out with the player on ${place}, and the game not over`, {
    line,
    column,
    hint: `Add moves: the last tile is ${plural(level.ground.length - 1 - state.tile, "tile")} further on.`,
  });
}
