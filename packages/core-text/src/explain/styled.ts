/** The role of a piece of text. A terminal or a page chooses a colour for it. */
export type Tone = "dim" | "strong" | "path" | "prize" | "good" | "bad";

/** A piece of text, plain or in a tone. */
export type Span = string | { readonly text: string; readonly tone: Tone };

/** One line of output, with no line end. */
export type StyledLine = readonly Span[];

/** A piece of text in a tone. */
export function toned(tone: Tone, text: string): Span {
  return { text, tone };
}

/** A line without its tones. */
export function plainText(line: StyledLine): string {
  return line.map((span) => (typeof span === "string" ? span : span.text)).join("");
}
