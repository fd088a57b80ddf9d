import type { Span } from "../notation/tokens";
import type { Level } from "../rules/level";
import type { Play } from "../rules/play";

/** An input that is open for editing. Each method gives the new text, in which only what it must change is changed. */
export interface Draft {
  readonly plays: readonly Play[];
  /** The input's last level. */
  readonly level: Level;
  /** Whether the input's form can end a level on a pit. */
  readonly canEndOnPit: boolean;
  /** Changes a level, wherever the input has it. The cells that stay the same keep their spelling. */
  setLevel(before: Level, after: Level): string;
  /** Replaces the inputs of a play that exists. With none, it loses its line in the text form. */
  replacePlay(index: number, inputs: string): string;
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
