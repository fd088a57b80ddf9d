// Checks for the arguments of a library's entries, which plain JavaScript can call with anything.
import { quote } from "../text/wording";
import { InputError } from "./input-error";

/** An input: its text, or its bytes in UTF-8 (such as a Node.js `Buffer`). */
export type TextInput = string | Uint8Array | ArrayBuffer;

/** Names any value for a message, briefly, and without calling its own methods. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "function" || typeof value === "symbol" || typeof value === "bigint") return `a ${typeof value}`;
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}

/** The error for an argument of the wrong kind: "the NAME must be EXPECTED, not VALUE". */
export function badArgument(name: string, expected: string, value: unknown): InputError {
  return new InputError("bad-argument", `the ${name} must be ${expected}, not ${describeValue(value)}`);
}

/** Whether a value is an object with named fields: not null, and not an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * An input's text. Bytes are read as UTF-8. The decoder that also reads UTF-16 is too large for a game's main entry.
 *
 * @throws InputError `bad-argument` for anything else.
 */
export function textOf(input: TextInput): string {
  if (typeof input === "string") return withoutEndMark(input);
  // Unlike `instanceof`, the tag also recognises bytes from another realm, such as a test runner's sandbox.
  const tag = Object.prototype.toString.call(input);
  if (tag === "[object Uint8Array]" || tag === "[object ArrayBuffer]") return textOf(new TextDecoder().decode(input));
  throw badArgument("input", "a string or a Uint8Array", input);
}

/** DOS tools, such as `copy a+b`, write a Ctrl-Z to mark the end of a file. */
function withoutEndMark(text: string): string {
  const filled = text.trimEnd();
  return filled.endsWith("\x1a") ? filled.slice(0, -1) : text;
}

/**
 * An options object, which may be left out. Its fields are for the caller to check.
 *
 * @throws InputError `bad-argument` for a value that is not an object.
 */
export function optionsOf<Options extends object>(options: Options | null | undefined): Partial<Options> {
  if (options === undefined || options === null) return {};
  if (isRecord(options)) return options;
  throw badArgument("options", "an object", options);
}

/**
 * Checks that a value is a whole number from `min` to `max`, both included. With no `max`, any safe integer will do.
 *
 * @throws InputError `bad-option`
 */
export function inRange(name: string, value: unknown, min: number, max: number = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new InputError("bad-option", `the ${name} must be a whole number ${range}, not ${describeValue(value)}`);
}
