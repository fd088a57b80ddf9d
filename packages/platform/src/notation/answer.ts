import { InputError, plural, type TextInput } from "@games/core-text";
import { type Move, playMove, playMoves, type Result, type State } from "../rules/game";
import { type Level, lastTile } from "../rules/level";
import type { Play } from "../rules/play";
import { type Matrix, toLevel, toMove, toMoves, toPlay, toState } from "./arguments";
import { formatResult, placeOf, resultSentence } from "./format";
import { parsePlays } from "./parse";
import { levelOfMatrix } from "./parse-level";

/**
 * The kata's output for a whole input: a line for each play.
 *
 * @throws InputError for the first fault.
 */
export function answer(text: TextInput): string {
  return Array.from(parsePlays(text), (each) => formatResult(playParsed(each))).join("");
}

/**
 * The kata's own function.
 *
 * @param level - Two arrays of one-character strings: the sky, then the ground. It is never changed.
 * @param inputs - The moves, such as `"JFUJFUJUFF"`.
 * @returns `"Level completed! Your score: N!"` or `"Game over! Your score: N!"`
 * @throws InputError for a malformed level, an unknown move, or inputs that run out.
 */
export function edaPlatform(level: Matrix, inputs: string): string {
  const moves = toMoves(inputs);
  return resultSentence(play({ level: levelOfMatrix(level), inputs: moves }));
}

/**
 * Plays inputs until the game ends. They are read as in a file, so `"j, f"` is `"JF"`.
 *
 * @throws InputError for a malformed level or an unknown move, and `out-of-inputs` if the inputs run out first.
 */
export function play(given: Play): Result {
  return playParsed(toPlay(given));
}

/**
 * The same as {@link play}, for a play exactly as `parsePlays` gave it. It is faster, because it does not check it again.
 *
 * @throws InputError `out-of-inputs`
 */
export function playParsed({ level, inputs, line, column }: Play): Result {
  const state = playMoves(level, inputs);
  if (state.status !== "playing") return { status: state.status, score: state.score };
  const message = `the inputs run out with the player on ${placeOf(level, state)}, and the game not over`;
  throw new InputError("out-of-inputs", message, {
    line,
    column,
    hint: `Add moves: the last tile is ${plural(lastTile(level) - state.tile, "tile")} further on.`,
  });
}

/**
 * The state after a play's inputs. Unlike for {@link play}, the game need not be over: its status is then `"playing"`.
 *
 * @throws InputError for a malformed level or an unknown move.
 */
export function progress(given: Play): State {
  const { level, inputs } = toPlay(given);
  return playMoves(level, inputs);
}

/** One line for a play: the kata's output if the game is over, or else such as `In progress: tile 3 of 10, score 25`. */
export function formatProgress(given: Play): string {
  const state = progress(given);
  const { status, score } = state;
  if (status !== "playing") return formatResult({ status, score });
  return `In progress: ${placeOf(toLevel(given.level), state)}, score ${score}\n`;
}

/**
 * Plays one move. A game that is over stays as it is.
 *
 * @throws InputError for a malformed level or state, or an unknown move.
 */
export function step(level: Level, state: State, move: Move): State {
  return playMove(toLevel(level), toState(state), toMove(move));
}
