import { BLANKS, InputError, type Position, QUOTES, quoteAt } from "@games/core-text";
import type { Inputs } from "../rules/game";

const STRAY = new RegExp(`[^FUJfuj,;\r\n${BLANKS}${QUOTES}]`);
const UNTIDY = /[^FUJ\r\n]/;

/**
 * Checks any number of lines of moves in one sweep. Returns the function that reduces one of those lines to its
 * capital letters, which has nothing to do if that is all they hold.
 */
export function checkMoves(typed: string, locate: (offset: number) => Position | undefined): (line: string) => string {
  if (!UNTIDY.test(typed)) return (line) => line;
  const offset = typed.search(STRAY);
  if (offset < 0) return lettersOf;
  throw new InputError("unknown-move", `${quoteAt(typed, offset)} is not a move`, {
    ...locate(offset),
    hint: "The moves are F (forward), U (up) and J (jump).",
  });
}

function lettersOf(typed: string): string {
  return typed.replace(/[^fuj]+/gi, "").toUpperCase();
}

/** Checks one play's moves, and leaves only their capital letters. */
export function readMoves(typed: string, locate: (offset: number) => Position | undefined): string {
  checkMoves(typed, locate);
  return lettersOf(typed);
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
