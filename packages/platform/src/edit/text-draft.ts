import { editableLines, Lines } from "@games/core-text";
import { isTitle, readTextPlays, type TextLevel } from "../notation/parse-text";
import { type Level, NOTHING, type Row } from "../rules/level";
import type { Play } from "../rules/play";
import { type Draft, retype } from "./draft";

/** Opens an input in the text form. `ground` is a cursor on its ground. */
export function openText(text: string, ground: Lines, { level, skyLine, groundLine }: TextLevel): Draft {
  const plays = [...(readTextPlays(ground, level) ?? [])];
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  const { lines, lineEnd } = editableLines(text.slice(mark.length));

  const contentOf = (line: number): string => (lines[line - 1] ?? "").replace(/\r?\n$|\r$/, "");
  const splice = (line: number, removed: number, ...added: string[]): string =>
    mark + lines.toSpliced(line - 1, removed, ...added).join("");
  const insert = (line: number, content: string): string => splice(line, 0, content + lineEnd);
  const replace = (line: number, content: string): string =>
    splice(line, 1, content + (lines[line - 1] as string).slice(contentOf(line).length));

  const setSky = (tile: number, cell: string): string => {
    if (skyLine === undefined) {
      const sky = withCell("", tile, cell);
      const hasRoom = groundLine > 1 && contentOf(groundLine - 1).trim() === "";
      return hasRoom ? replace(groundLine - 1, sky) : insert(groundLine, sky);
    }
    const sky = withCell(contentOf(skyLine), tile, cell);
    // Without its last coin the sky is a blank line, and the line above it would be read as the sky, unless it is a title.
    const needsTitle = sky.trim() === "" && !endsInTitle(ground.text, skyLine);
    return replace(skyLine, needsTitle ? "(no coins)" : sky);
  };

  return {
    plays,
    level,
    canEndOnPit: false,
    setCell: (_: Level, row: Row, tile: number, cell: string): string =>
      row === "sky" ? setSky(tile, cell) : replace(groundLine, withCell(contentOf(groundLine), tile, cell)),
    replacePlay: (index: number, { inputs }: Play): string => {
      const line = plays[index]?.line as number;
      return inputs === "" ? splice(line, 1) : replace(line, retype(contentOf(line), inputs));
    },
    addPlay: ({ inputs }: Play): string =>
      inputs === "" ? text : insert((plays.at(-1)?.line ?? groundLine) + 1, inputs),
  };
}

/** A row with one cell set. The row grows to reach the cell, and shrinks again when its last cell is emptied. */
function withCell(row: string, tile: number, cell: string): string {
  const changed = row.slice(0, tile).padEnd(tile) + cell + row.slice(tile + 1);
  return cell === NOTHING && tile === row.length - 1 ? changed.trimEnd() : changed;
}

/** Whether the last filled line before `line` is a title, or there is none. */
function endsInTitle(text: string, line: number): boolean {
  let nearest: string | undefined;
  for (const above = new Lines(text); above.nextFilled() && above.number < line; ) nearest = above.content();
  return nearest === undefined || isTitle(nearest);
}
