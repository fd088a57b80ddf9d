import type { Edit, InputError } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Step, Tone } from "@games/core-text/explain";

/** A game's rule options, as JSON. Only the game knows their shape, and `{}` means the default rules. */
export type GameOptions = object;

/** All that an answer depends on. */
export interface Input {
  readonly text: string;
  readonly options: GameOptions;
}

export interface Example {
  readonly name: string;
  readonly text: string;
  /** The label of a button that offers this example while the editor is empty. */
  readonly startLabel?: string;
}

/** A cell of a picture, or a point between cells. Rows count from the bottom. */
export interface BoardPoint {
  readonly column: number;
  readonly row: number;
}

/** Where the user is looking. With no centre, the picture follows the replay. */
export interface BoardView {
  readonly centre?: BoardPoint | undefined;
  readonly cursor?: BoardPoint | undefined;
}

/** Which rider or play is shown. With no index, the game chooses. The rest helps to find it after an edit. */
export interface Selection {
  readonly index?: number;
  readonly name?: string | undefined;
  /** How many there were in all. */
  readonly count?: number;
}

/** An event on the timeline. */
export interface TimelineMark {
  readonly tick: number;
  readonly tone: Tone;
  readonly label: string;
}

/** A game's step, with what only some games have. */
export interface GameStep extends Step {
  readonly lives?: number | undefined;
  /** What makes the input illegal at this step. */
  readonly fault?: unknown;
}

/** One rider, play or sequence, laid out in time. A tick is one cell, move or entity. */
export interface Timeline<Scene> {
  readonly duration: number;
  readonly marks: readonly TimelineMark[];
  readonly stepCount: number;
  readonly steps: { slice(from: number, to: number): readonly GameStep[] };
  /** The tick at which a step is complete. For step -1 it is 0. */
  endOf(step: number): number;
  /** The score at a tick, if a step can last for several. */
  totalAt?(tick: number): number;
  /** The part of the picture that can be seen. */
  scene(tick: number, view: BoardView): Scene;
}

/** Rule options, with how they differ from the default in words. */
export interface FittingReading {
  readonly options: GameOptions;
  readonly changes: readonly string[];
}

/** What a game has worked out from an input that it can read. */
export interface Analysis<Scene> {
  /** The reasons why some riders or plays have no answer. */
  readonly errors: readonly InputError[];
  /** Warnings, which do not stop an answer. */
  readonly notes: readonly InputError[];
  /** How the chosen rules differ from the default, in words. */
  readonly ruleChanges?: readonly string[];
  readonly kata: Kata;
  /** Why no output can be checked yet, although the input has no error. */
  whyUnfinished?(): string | undefined;
  /** The kata's output, for the riders or plays that have one. */
  output(): Iterable<string>;
  /** The rider or play that a selection, perhaps made before an edit, now stands for. */
  select?(wanted: Selection): Selection;
  /** The index of the one that best matches a name, or of the next match after an index. */
  find?(name: string, after?: number): number | undefined;
  timeline(index: number): Timeline<Scene>;
  /** The other readings of the rules under which an output would be right. */
  readingsThatFit?(output: string): FittingReading[];
}

/** A game, as its worker sees it. Any method may throw an `InputError`. */
export interface Engine<Scene, EditCommand> {
  readonly id: string;
  /** The page opens on the first. */
  readonly examples: readonly [Example, ...Example[]];
  analyse(input: Input): Analysis<Scene>;
  generate(seed: number): string;
  /** Throws unless the options, which come from a link, are valid. */
  checkOptions?(options: GameOptions): void;
  applyCommand?(text: string, command: EditCommand, selected: number): Edit;
}
