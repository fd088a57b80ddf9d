import { BLANKS, InputError, type Position, QUOTES, quoteAt, type TextInput, textOf } from "@games/core-text";
import type { Inputs } from "../rules/play";

/** Finds a character of some typed moves in the text that they came from. */
type LocateMove = (offset: number) => Position;

const NOT_A_MOVE = /[^FUJ]/;
const NOT_A_MOVE_OR_LINE_END = /[^FUJ\r\n]/;
const UNKNOWN = new RegExp(`[^FUJfuj,;\r\n${BLANKS}${QUOTES}]`);

/**
 * Checks any number of lines of moves with one search. Returns whether they hold only capital letters, as most files
 * do: then no line needs {@link lettersOf}.
 */
export function checkMoves(typed: string, locate?: LocateMove): boolean {
  if (!NOT_A_MOVE_OR_LINE_END.test(typed)) return true;
  const offset = typed.search(UNKNOWN);
  if (offset < 0) return false;
  throw new InputError("unknown-move", `${quoteAt(typed, offset)} is not a move`, {
    ...locate?.(offset),
    hint: "The moves are F (forward), U (up) and J (jump).",
  });
}

/** Checked moves as capital letters, without the spaces, commas and quotes around them. */
export function lettersOf(typed: string): string {
  return typed.replace(/[^fuj]+/gi, "").toUpperCase();
}

/** Checks one play's moves, and gives them as capital letters. */
export function readMoves(typed: string, locate?: LocateMove): string {
  if (!NOT_A_MOVE.test(typed)) return typed;
  checkMoves(typed, locate);
  return lettersOf(typed);
}

/**
 * Reads moves given apart from any level, such as `"j, f, u"`.
 *
 * @throws InputError `unknown-move`
 */
export function parseInputs(text: TextInput): Inputs {
  const typed = textOf(text);
  const inputs = readMoves(typed, (offset) => ({ line: 1, column: offset + 1 }));
  return { inputs, line: 1, column: typed.length + 1 };
}
