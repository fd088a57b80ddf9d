/** The result of an editor's command. */
export interface Edit {
  readonly text: string;
  /** The rider or play to select, and the tick from which to show it. */
  readonly index?: number;
  readonly playFrom?: number;
  /** What to tell the user. */
  readonly message?: string;
}

/** The end of the message for an edit that removes something. */
export const UNDO_HINT = "Undo brings back what was there.";

/** The line end to use for new lines: the text's first, or else LF. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

/** A text's lines, each with its line end, so that joining them gives the text back. The last gets one too. */
export function editableLines(text: string): { lines: string[]; lineEnd: string } {
  const lineEnd = lineEndOf(text);
  const ended = /[\r\n]$/.test(text) ? text : text + lineEnd;
  return { lines: ended.split(/(?<=\n|\r(?!\n))/), lineEnd };
}
