import { InputError } from "../input/input-error";
import { type StyledLine, toned } from "./styled";
import type { Step } from "./table";

/** The room that a frame may fill, in characters. */
export interface Viewport {
  readonly columns: number;
  readonly rows: number;
  /** Whether tones will be lost, so that what they tell apart must differ in shape. */
  readonly monochrome?: boolean;
}

/** A game's steps as frames of text, which can be drawn in any order. The last one ends in the plain answer. */
export interface Replay {
  /** The number of frames. */
  readonly length: number;
  /** Draws a frame, counted from 0. */
  frame(index: number, viewport: Viewport): StyledLine[];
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
export function caption({ where, what, points }: Step): StyledLine {
  return [toned("dim", `${where}: `), what, toned("good", points ? ` +${points}` : "")];
}
