import { editableLines, Lines } from "@games/core-text";
import { isTitle, readTextPlays, type TextLevel } from "../notation/parse-text";
import type { Level } from "../rules/level";
import type { Play } from "../rules/play";
import { type Editor, retype } from "./editor";

/** Opens an input in the text form. `ground` is a cursor on its ground. */
export function openText(text: string, ground: Lines, { level, skyLine, groundLine }: TextLevel): Editor {
  const plays = [...(readTextPlays(ground, level) ?? [])];
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  const { lines, lineEnd } = editableLines(text.slice(mark.length));

  const contentOf = (line: number): string => (lines[line - 1] ?? "").replace(/\r?\n$|\r$/, "");
  const withContent = (line: number, content: string): string =>
    content + (lines[line - 1] as string).slice(contentOf(line).length);
  const splice = (line: number, removed: number, ...added: string[]): string =>
    mark + lines.toSpliced(line - 1, removed, ...added).join("");

  const setLevel = (_: Level, after: Level): string => {
    const changed = [...lines];
    const rewrite = (line: number, content: string): void => {
      changed[line - 1] = withContent(line, content);
    };
    rewrite(groundLine, retypeRow(contentOf(groundLine), level.ground, after.ground));
    const sky = after.sky.trimEnd();
    if (sky === level.sky.trimEnd()) return mark + changed.join("");

    if (skyLine !== undefined) {
      // A sky with no coins is a blank line, so the line above it would be read as the sky, unless that is a title.
      const needsTitle = sky === "" && !endsInTitle(ground.text, skyLine);
      rewrite(skyLine, needsTitle ? "(no coins)" : retypeRow(contentOf(skyLine), level.sky, sky));
    } else if (groundLine > 1 && contentOf(groundLine - 1).trim() === "") {
      rewrite(groundLine - 1, sky);
    } else {
      changed.splice(groundLine - 1, 0, sky + lineEnd);
    }
    return mark + changed.join("");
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
