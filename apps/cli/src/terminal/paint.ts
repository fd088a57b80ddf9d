import { styleText } from "node:util";
import { plainText, type Span, type StyledLine, type Tone } from "@games/core-text/explain";
import type { Sink } from "../io/io";

const STYLES: Readonly<Record<Tone, Parameters<typeof styleText>[0]>> = {
  dim: "dim",
  strong: "bold",
  path: ["bold", "cyan"],
  prize: ["bold", "yellow"],
  good: "green",
  bad: ["bold", "red"],
};

function coloured(span: Span): string {
  return typeof span === "string" ? span : styleText(STYLES[span.tone], span.text, { validateStream: false });
}

/** Lines as text, in colour if the sink takes it, each with its line end. */
export function* paint(lines: Iterable<StyledLine>, { colour }: Pick<Sink, "colour">): Iterable<string> {
  for (const line of lines) yield `${colour ? line.map(coloured).join("") : plainText(line).trimEnd()}\n`;
}
