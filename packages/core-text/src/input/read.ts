import { BLANKS } from "../text/characters";
import { Lines } from "../text/lines";
import { type TextInput, textOf } from "./arguments";
import { blankFence } from "./fence";
import { InputError } from "./input-error";

const REPLACEMENT_CHARACTER = "\ufffd";
// This finds the first filled character at once. `Lines` would first search the whole text for each kind of line end.
const FILLED = /* @__PURE__ */ new RegExp(`[^${BLANKS}\r\n]`);

/**
 * A cursor before the first line of an input. Read the cursor's `text`, not the argument: it is decoded, and a Markdown
 * code fence around it has been replaced with spaces, so every offset is the same.
 *
 * @param expected - What the input should hold, as the hint for an empty one.
 * @throws InputError if the text is empty, is binary, or was decoded from bytes that are not UTF-8.
 */
export function readLines(input: TextInput, expected: string): Lines {
  const typed = textOf(input);
  const text = blankFence(typed, typed.search(FILLED));
  const lines = new Lines(text);
  // Read as UTF-8, the byte-order mark of UTF-16 is two replacement characters.
  if (text.startsWith(REPLACEMENT_CHARACTER.repeat(2)) && typeof input !== "string") {
    throw new InputError("not-utf8", "these bytes are not UTF-8", {
      ...lines.position(0),
      hint: "If they are UTF-16, turn them into text with decode, from @games/core-text/decode.",
    });
  }
  const nul = text.indexOf("\0");
  if (nul >= 0) {
    throw new InputError("binary", "this is a binary file, not text: it holds a NUL byte", {
      ...lines.position(nul),
      hint: "Save it as plain text in UTF-8. From a spreadsheet, choose CSV.",
    });
  }
  const damaged = text.indexOf(REPLACEMENT_CHARACTER);
  if (damaged >= 0) {
    throw new InputError("not-utf8", "the bytes here are not UTF-8", {
      ...lines.position(damaged),
      hint: "Save the file as UTF-8; in most editors, that is under Save As, Encoding.",
    });
  }
  if (!FILLED.test(text)) {
    throw new InputError("empty", "the input is empty", { line: 1, column: 1, hint: expected });
  }
  return lines;
}
