import { editableLines, Lines } from "@games/core-text";
import { isTitle, readTextPlays, type TextLevel } from "../notation/parse-text";
import type { Level } from "../rules/level";
import type { Play } from "../rules/play";
import { type Draft, retype } from "./draft";

/** Opens an input in the text form. `ground` is a cursor on its ground. */
export function openText(text: string, ground: Lines, { level, skyLine, groundLine }: TextLevel): Draft {
  const plays = [...(readTextPlays(ground, level) ?? [])];
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  const { lines, lineEnd } = editableLines(text.slice(mark.length));

  const contentOf = (line: number): string => (lines[line - 1] ?? "").replace(/\r?\n$|\r$/, "");
  const withContent = (line: number, content: string): string =>
    content + (lines[line - 1] as string).slice(contentOf(line).length);
  const splice = (line: number, removed: number, ...added: string[]): string =>
    mark + lines.toSpliced(line - 1, removed, ...added).join("");

  /** The sky's new line, which takes the place of `removed` lines from `line`. */
  const placeSky = (sky: string): [line: number, removed: number, added: string] => {
    if (skyLine === undefined) {
      const hasRoom = groundLine > 1 && contentOf(groundLine - 1).trim() === "";
      const typed = sky.trimEnd();
      return hasRoom ? [groundLine - 1, 1, withContent(groundLine - 1, typed)] : [groundLine, 0, typed + lineEnd];
    }
    // Without its last coin the sky is a blank line, and the line above it would be read as the sky, unless it is a title.
    const needsTitle = sky.trim() === "" && !endsInTitle(ground.text, skyLine);
    return [
      skyLine,
      1,
      withContent(skyLine, needsTitle ? "(no coins)" : retypeRow(contentOf(skyLine), level.sky, sky)),
    ];
  };

  const setLevel = (_: Level, after: Level): string => {
    const typed = retypeRow(contentOf(groundLine), level.ground, after.ground);
    const changed = lines.with(groundLine - 1, withContent(groundLine, typed));
    if (after.sky.trimEnd() === level.sky.trimEnd()) return mark + changed.join("");
    const [line, removed, added] = placeSky(after.sky);
    return mark + changed.toSpliced(line - 1, removed, added).join("");
  };

  return {
    plays,
    level,
    canEndOnPit: false,
    setLevel,
    replacePlay: (index: number, inputs: string): string => {
      const line = plays[index]?.line as number;
      return inputs === "" ? splice(line, 1) : splice(line, 1, withContent(line, retype(contentOf(line), inputs)));
    },
    addPlay: ({ inputs }: Play): string => splice((plays.at(-1)?.line ?? groundLine) + 1, 0, inputs + lineEnd),
  };
}

/** Rewrites a typed row from `before` to `after`. Equal cells keep their spelling, and the blanks at its end stay. */
function retypeRow(typed: string, before: string, after: string): string {
  const cells = Array.from(after.trimEnd(), (cell, tile) => (cell === before[tile] ? (typed[tile] ?? cell) : cell));
  return cells.join("") + typed.slice(before.trimEnd().length);
}

/** Whether the last filled line before `line` is a title, or there is none. */
function endsInTitle(text: string, line: number): boolean {
  let nearest: string | undefined;
  for (const above = new Lines(text); above.nextFilled() && above.number < line; ) nearest = above.content();
  return nearest === undefined || isTitle(nearest);
}
