import type { Span } from "../notation/tokens";
import type { Level, Row } from "../rules/level";
import type { Play } from "../rules/play";

/** An input that is open for editing. Each method gives the new text, in which only what it must change is changed. */
export interface Draft {
  readonly plays: readonly Play[];
  /** The input's last level. */
  readonly level: Level;
  /** Whether the input's form can end a level on a pit. */
  readonly canEndOnPit: boolean;
  /** Sets a cell, wherever the input has this level. */
  setCell(level: Level, row: Row, tile: number, cell: string): string;
  /** Replaces a play that exists. */
  replacePlay(index: number, play: Play): string;
  addPlay(play: Play): string;
}

/** New text for a part of the input. */
export interface Change extends Span {
  readonly text: string;
}

/** Makes changes that do not overlap. */
export function applyChanges(original: string, changes: readonly Change[]): string {
  let changed = "";
  let kept = 0;
  for (const { start, end, text } of changes.toSorted((a, b) => a.start - b.start)) {
    changed += original.slice(kept, start) + text;
    kept = end;
  }
  return changed + original.slice(kept);
}

/** Rewrites typed moves as `inputs`. The first moves that both share keep their spelling: `"j, f"` can become `"j, fU"`. */
export function retype(typed: string, inputs: string): string {
  const offsets = Array.from(typed.matchAll(/[fuj]/gi), ({ index }) => index);
  const [first, last] = [offsets[0], offsets.at(-1)];
  if (first === undefined || last === undefined || typed.includes("\\")) return inputs;
  let shared = 0;
  while (shared < offsets.length && typed.charAt(offsets[shared] as number).toUpperCase() === inputs[shared]) shared++;
  const start = shared === 0 ? first : (offsets[shared - 1] as number) + 1;
  return typed.slice(0, start) + inputs.slice(shared) + typed.slice(last + 1);
}
