import { InputError, isBlank, type Position, QUOTES, quoteAt } from "@games/core-text";
import type { Inputs } from "./rules";

const NOT_A_MOVE = /[^FUJ]/g;
const NOT_A_LETTER = /[^fuj]+/gi;
const BETWEEN_MOVES = `,;\r\n${QUOTES}`;

/** Checks moves as they were typed, and leaves only their capital letters. */
export function readMoves(typed: string, locate: (offset: number) => Position | undefined): string {
  NOT_A_MOVE.lastIndex = 0;
  let tidy = true;
  while (NOT_A_MOVE.test(typed)) {
    const offset = NOT_A_MOVE.lastIndex - 1;
    const character = typed.charAt(offset);
    if (!"fuj".includes(character) && !BETWEEN_MOVES.includes(character) && !isBlank(character.charCodeAt(0))) {
      throw new InputError("unknown-move", `${quoteAt(typed, offset)} is not a move`, {
        ...locate(offset),
        hint: "The moves are F (forward), U (up) and J (jump).",
      });
    }
    tidy = false;
  }
  return tidy ? typed : typed.replace(NOT_A_LETTER, "").toUpperCase();
}

/**
 * Reads moves given apart from any level, such as `"j, f, u"`.
 *
 * @throws InputError `unknown-move`
 */
export function parseInputs(text: string): Inputs {
  const inputs = readMoves(text, (offset) => ({ line: 1, column: offset + 1 }));
  return { inputs, line: 1, column: text.length + 1 };
}
