import { badArgument, inRange, isRecord } from "../input/arguments";
import { InputError } from "../input/input-error";
import { signed } from "../text/wording";
import { type StyledLine, toned } from "./styled";
import { pointsTone, type Step } from "./table";

/** The room that a frame may fill, in characters. */
export interface Viewport {
  readonly columns: number;
  readonly rows: number;
  /** Whether it will be shown without colour. Things that differ only in tone then get different characters. */
  readonly monochrome?: boolean;
}

/** A game's steps as frames of text, which can be drawn in any order. The last one ends in the plain answer. */
export interface Replay {
  /** The number of frames. */
  readonly length: number;
  /**
   * Draws a frame, counted from 0.
   *
   * @throws InputError if there is no such frame, or if the viewport's sizes are not numbers.
   */
  frame(index: number, viewport: Viewport): StyledLine[];
}

/**
 * A replay that checks its arguments. `frame` gets only an index that exists, and a viewport whose sizes are whole
 * numbers from 1 to a million. A size that is left out is a classic terminal's: 80 columns or 24 rows.
 */
export function createReplay(length: number, frame: Replay["frame"]): Replay {
  return {
    length,
    frame: (index: number, viewport: Partial<Viewport> = {}): StyledLine[] => {
      if (!isRecord(viewport as unknown)) throw badArgument("viewport", "an object with columns and rows", viewport);
      const { columns = 80, rows = 24 } = viewport;
      const room = { ...viewport, columns: wholeSize("columns", columns), rows: wholeSize("rows", rows) };
      return frame(inRange("frame's index", index, 0, length - 1), room);
    },
  };
}

const MAX_VIEWPORT_SIZE = 1_000_000;

/** A size is often computed from the size of a window, so a fraction or a zero is corrected, not refused. */
function wholeSize(name: string, size: number): number {
  if (typeof size !== "number" || Number.isNaN(size)) throw badArgument(`viewport's ${name}`, "a number", size);
  return Math.max(1, Math.min(Math.floor(size), MAX_VIEWPORT_SIZE));
}

const MAX_FRAMES = 1_000_000;

/** Refuses a replay of more than a million frames: all are held in memory, and nobody could watch them. */
export function checkFrameCount(count: number): void {
  if (count <= MAX_FRAMES) return;
  throw new InputError("too-large", `this is too long to replay: the limit is ${MAX_FRAMES} frames`, {
    hint: "The explanation has the same steps, and no limit.",
  });
}

/** Where a window of `size` cells starts, so that `focus` is as near its middle as the ends of `length` allow. */
export function scrollTo(focus: number, length: number, size: number): number {
  return Math.max(0, Math.min(focus - Math.floor(size / 2), length - size));
}

/** A step as one line under a frame. */
export function caption(step: Step): StyledLine {
  const { where, what, points } = step;
  return [toned("dim", `${where}: `), what, toned(pointsTone(step), points ? ` ${signed(points)}` : "")];
}
