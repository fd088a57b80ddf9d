import { plainText, type StyledLine, type Tone } from "@games/core-text/explain";
import picocolors from "picocolors";
import type { Sink } from "../io/io";

const colours = picocolors.createColors(true);

const TONES: Readonly<Record<Tone, (text: string) => string>> = {
  dim: colours.dim,
  strong: colours.bold,
  path: (text: string): string => colours.bold(colours.cyan(text)),
  prize: (text: string): string => colours.bold(colours.yellow(text)),
  good: colours.green,
  bad: (text: string): string => colours.bold(colours.red(text)),
};

/** Lines as text, in colour if the sink takes it, each with its line end. */
export function* paint(lines: Iterable<StyledLine>, { colour }: Pick<Sink, "colour">): Iterable<string> {
  for (const line of lines) {
    if (!colour) yield `${plainText(line).trimEnd()}\n`;
    else yield `${line.map((span) => (typeof span === "string" ? span : TONES[span.tone](span.text))).join("")}\n`;
  }
}
