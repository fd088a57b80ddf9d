import type { InputError } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Step, Tone } from "@games/core-text/explain";
import type { RuleOptions } from "@games/pacman";
import type { Tape } from "./windowed-sequence";

/** All that an answer depends on. Only Pac-Man has options. */
export interface Input {
  readonly text: string;
  readonly options: RuleOptions;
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
export interface Run<Scene> {
  readonly duration: number;
  readonly marks: readonly Mark[];
  readonly steps: Tape<Step & { readonly lives?: number }>;
  readonly stepCount: number;
  /** The tick at which a step is complete. */
  endOf(step: number): number;
  /** The part of the picture that can be seen. */
  scene(tick: number, view: View): Scene;
}

/** What a game makes of an input that it can read. */
export interface Analysis<Scene> {
  /** What keeps some runs from having an answer. */
  readonly errors: readonly InputError[];
  /** What is worth saying, but is no fault of the picture's. */
  readonly notes: readonly InputError[];
  readonly kata: Kata;
  /** The kata's output for the runs that have an answer. */
  output(): Iterable<string>;
  /** The run at an index, or the nearest that there is. With no index, the game chooses. */
  run(index?: number): Run<Scene>;
  /** The other readings of the rules under which an output would be right. */
  readingsThatFit?(output: string): string[];
}

/** What a command from the picture comes to. */
export interface Edit {
  readonly text: string;
  /** The run to select, and the tick from which to play it. */
  readonly run?: number;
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
  edit?(text: string, run: number, command: Command): Edit;
}
