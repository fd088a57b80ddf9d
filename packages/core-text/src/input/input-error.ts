import type { InputErrorCode } from "./error-codes";

/** A place in a text. Both numbers count from 1; a column counts UTF-16 units, as editors do. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** What an {@link InputError} may say beyond its message. */
export interface InputErrorDetails {
  readonly line?: number | undefined;
  readonly column?: number | undefined;
  readonly hint?: string | undefined;
}

// A registered symbol is the same in every copy of this package, which a class is not.
const BRAND = Symbol.for("@games/core-text/InputError");

/** Input that cannot be read, or that breaks a game's rules. Its message and hint are safe to print. */
export class InputError<Code extends string = InputErrorCode> extends Error {
  override readonly name: string = "InputError";
  /** The kind of fault, such as `"unknown-word"`. Codes are stable; messages may be reworded. */
  readonly code: Code;
  /** The line of the fault, from 1, if it came from a text. */
  readonly line: number | undefined;
  /** The column of the fault, from 1, if it came from a text. */
  readonly column: number | undefined;
  /** How to fix it. */
  readonly hint: string | undefined;

  constructor(code: Code, message: string, { line, column, hint }: InputErrorDetails = {}) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    this.hint = hint;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/**
 * Tests for an {@link InputError}. Unlike `instanceof`, it works when two copies of core-text are installed.
 *
 * @typeParam Code - Codes of your own that it may have, besides ours.
 */
export function isInputError<Code extends string = never>(value: unknown): value is InputError<InputErrorCode | Code> {
  return typeof value === "object" && value !== null && BRAND in value;
}

/** Runs `work`, and returns an {@link InputError} in place of throwing it. Any other error passes through. */
export function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (isInputError(error)) return error;
    throw error;
  }
}
