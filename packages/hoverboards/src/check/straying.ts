import type { Ride } from "../rules/ride";
import { pointsFor } from "../rules/score";
import { FLAT, type Place, UP } from "../rules/terrain";
import { visits } from "../rules/visits";
import type { Printed, WrongCell } from "./printed";

/*
 * A lap must turn off its upper left side only onto `\`. A program that strays turns onto any track just below that
 * side. Where it goes next depends on the program, so only the step onto that track can be predicted.
 *
 *       __
 *      /  \
 *     /_   \      the _ under the upper / is the trap
 *     \    /
 *      \__/
 */

/** A `_` or `/` just below the upper left side of a lap. */
export interface Trap extends Place {
  readonly glyph: string;
  /** The first and last column of its loop. */
  readonly left: number;
  readonly right: number;
}

/** The traps that a ride passes, once for each lap. */
export function trapsOf({ course, legs }: Ride): Trap[] {
  return legs
    .filter(({ kind }) => kind === "loop")
    .flatMap((lap) => {
      const cells = visits(course, lap);
      const left = cells.reduce((least, { column }) => Math.min(least, column), lap.column);
      const right = cells.reduce((most, { column }) => Math.max(most, column), lap.column);
      return cells.flatMap(({ column, row, glyph }, index) => {
        // The upper left side is the only one on which a lap goes down a `/`.
        const isUpperLeft = glyph === "/" && row < (cells[index - 1] as Place).row;
        const below = course.grid.at(column, row - 1);
        const isTrap = isUpperLeft && (below === FLAT || below === UP);
        return isTrap ? [{ column, row: row - 1, glyph: String.fromCharCode(below), left, right }] : [];
      });
    });
}

/**
 * The traps that explain a wrong result, if any do. Either they are drawn, and nothing outside their loops is wrong; or
 * the drawing is right, because the rider visits them anyway, and the score is too high by exactly their heights.
 */
export function trapsTaken(printed: Printed): Trap[] {
  const traps = trapsOf(printed.ride);
  if (printed.isDrawnRight) {
    const excess = (printed.score ?? 0) - printed.ride.score;
    const explains = (some: Trap[]): boolean => some.reduce((sum, { row }) => sum + pointsFor(row), 0) === excess;
    return [traps.filter(({ glyph }) => glyph === "_"), traps].find(explains) ?? [];
  }
  const drawn = traps.filter((trap) => /[_/\\]/.test(printed.wrongCellAt(trap)?.drawn ?? ""));
  const isOutside = ({ column }: WrongCell): boolean =>
    !drawn.some(({ left, right }) => column >= left && column <= right);
  return printed.hasWrongCell(isOutside) ? [] : drawn;
}
