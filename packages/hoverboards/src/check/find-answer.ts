import { scoreLabel } from "../notation/format";
import { parseRace } from "../notation/parse";

const ROW = /^[ _/\\.|]*$/;

/** Finds each participant's score line among an output's lines, and the rows of the drawing above it. */
export function findAnswer(input: string, lines: readonly string[]): (string | undefined)[] | undefined {
  const { course, participants } = parseRace(input);
  const parts: (string | undefined)[] = lines.map(() => undefined);
  const isFullWidth = (row: string | undefined): boolean => row?.length === course.width && ROW.test(row);
  let start = 0;
  for (const [nth, { name }] of participants.entries()) {
    const isScoreLine = (line: string): boolean => line.startsWith(scoreLabel(name));
    const end = lines.findIndex((line, index) => index >= start && isScoreLine(line));
    if (end < 0) {
      // A missing last participant is a fault of its own, and should not hide the habit. One out of order is not missing.
      const isMissing = !lines.some(isScoreLine) && lines.slice(start).every((line) => line === "" || !ROW.test(line));
      return nth === participants.length - 1 && isMissing ? parts : undefined;
    }
    parts[end] = lines[end];
    let missing = course.height;
    for (let index = end - 1; index >= start && missing > 0; index--) {
      const row = rowIn(lines[index] as string, course.width, missing === 1 && isFullWidth(parts[index + 1]));
      // The lowest row is never empty, so an empty line under it is no part of the drawing.
      if (row === undefined || (row === "" && missing === course.height)) continue;
      parts[index] = row;
      missing--;
    }
    if (missing > 0) return undefined;
    start = end + 1;
  }
  return parts;
}

/**
 * The row of a drawing that a line holds, perhaps after a prompt.
 *
 * @param isTop - Whether it is the top row, over one of the right width. Cells that were printed to debug may come before it.
 */
function rowIn(line: string, width: number, isTop: boolean): string | undefined {
  const hasPrefix = ROW.test(line) ? isTop && line.slice(0, -width).trim().length > 1 : line.length > width;
  const row = hasPrefix ? line.slice(-width) : line;
  return ROW.test(row) ? row : undefined;
}
