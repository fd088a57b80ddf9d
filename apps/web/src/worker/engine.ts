import type { InputError } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Step, Tone } from "@games/core-text/explain";
import type { WindowedSequence } from "./windowed-sequence";

/** A game's rule options, as JSON. Only the game knows their shape, and `{}` means the default rules. */
export type Options = object;

/** All that an answer depends on. */
export interface Input {
  readonly text: string;
  readonly options: Options;
}

export interface Example {
  readonly name: string;
  readonly text: string;
}

/** A cell of a picture, or a point between cells. Rows count from the bottom. */
export interface Point {
  readonly column: number;
  readonly row: number;
}

/** Where the user is looking. With no centre, the picture follows the replay. */
export interface View {
  readonly centre?: Point | undefined;
  readonly cursor?: Point | undefined;
}

/** An event on the timeline. */
export interface Mark {
  readonly tick: number;
  readonly tone: Tone;
  readonly label: string;
}

/** One rider, play or sequence, laid out in time. A tick is one cell, move or entity. */
export interface Replay<Scene> {
  readonly duration: number;
  readonly marks: readonly Mark[];
  readonly steps: WindowedSequence<Step & { readonly lives?: number }>;
  readonly stepCount: number;
  /** The tick at which a step is complete. */
  endOf(step: number): number;
  /** The part of the picture that can be seen. */
  scene(tick: number, view: View): Scene;
}

/** What a game makes of an input that it can read. */
export interface Analysis<Scene> {
  /** What keeps some riders or plays from having an answer. */
  readonly errors: readonly InputError[];
  /** What is worth saying, but is no fault of the picture's. */
  readonly notes: readonly InputError[];
  readonly kata: Kata;
  /** The kata's output for those that have an answer. */
  output(): Iterable<string>;
  /** The replay of the rider or play at an index, or the nearest that there is. With no index, the game chooses. */
  replay(index?: number): Replay<Scene>;
  /** The other readings of the rules under which an output would be right. */
  readingsThatFit?(output: string): string[];
}

/** What a command from the picture comes to. */
export interface Edit {
  readonly text: string;
  /** The rider or play to select, and the tick from which to play it. */
  readonly index?: number;
  readonly playFrom?: number;
  readonly message?: string;
}

/** A game, as its worker sees it. Any method may throw an `InputError`. */
export interface Engine<Scene, Command> {
  readonly id: string;
  /** The page opens on the first. */
  readonly examples: readonly [Example, ...Example[]];
  analyse(input: Input): Analysis<Scene>;
  generate(seed: number): string;
  /** Throws unless the options, which come from a link, are valid. */
  checkOptions?(options: Options): void;
  edit?(text: string, selected: number, command: Command): Edit;
}
