import type { TextRange } from "../notation/tokens";
import type { Level } from "../rules/level";
import type { Play } from "../rules/play";

/** What an input holds, for an editor. */
export interface Plays {
  /** Its plays. There may be none, and a play may have no inputs yet. */
  readonly plays: readonly Play[];
  /** The level that a new play starts on: the input's last. */
  readonly level: Level;
}

/** An input that is open for editing. Each method returns the new text, and changes as little of it as it can. */
export interface Editor extends Plays {
  /** Whether the input's form can end a level on a pit. */
  readonly canEndOnPit: boolean;
  /** Changes a level, wherever the input has it. The cells that stay the same keep their spelling. */
  setLevel(before: Level, after: Level): string;
  /** Replaces the inputs of a play that exists. In the text form, a play that is left with no inputs loses its line. */
  replacePlay(index: number, inputs: string): string;
  addPlay(play: Play): string;
}

/** New text for a part of the input. */
export interface Replacement extends TextRange {
  readonly text: string;
}

/** The parts must not overlap. */
export function applyReplacements(original: string, changes: readonly Replacement[]): string {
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
