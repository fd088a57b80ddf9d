import { InputError } from "@games/core-text";
import { play } from "../rules/game";
import { levelOfMatrix } from "../rules/level";
import { formatResult, resultSentence } from "./format";
import { parsePlays } from "./parse";
import { readMoves } from "./parse-inputs";

/**
 * The kata's output for a whole input: a line for each play.
 *
 * @throws InputError for the first fault.
 */
export function answer(text: string): string {
  return Array.from(parsePlays(text), (each) => formatResult(play(each))).join("");
}

/**
 * The kata's own function.
 *
 * @param level - Two arrays of one-character strings: the sky, then the ground. It is never changed.
 * @param inputs - The moves, such as `"JFUJFUJUFF"`.
 * @returns `"Level completed! Your score: N!"` or `"Game over! Your score: N!"`
 * @throws InputError for a malformed level, an unknown move, or inputs that run out.
 */
export function edaPlatform(level: readonly (readonly string[])[], inputs: string): string {
  if (typeof inputs !== "string") throw new InputError("no-inputs", 'the inputs must be a string, such as "JFU"');
  return resultSentence(play({ level: levelOfMatrix(level), inputs: readMoves(inputs, () => undefined) }));
}
