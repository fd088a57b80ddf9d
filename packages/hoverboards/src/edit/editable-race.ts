import { editableLines, type TextInput, textOf } from "@games/core-text";
import { parseRace, type Race } from "../notation/parse";

/**
 * A race with the lines of its text, each with its line end. An edit changes only the lines that it must, and joins
 * them again. No edit checks that the plans are still legal: `ride` does.
 */
export interface EditableRace extends Race {
  readonly lines: string[];
  /** The line end for new lines. */
  readonly lineEnd: string;
}

export function openRace(input: TextInput): EditableRace {
  const text = textOf(input);
  return { ...parseRace(text, { allowEmpty: true }), ...editableLines(text) };
}
