import type { Position } from "../input-error";

/** How to compare an output with the right one. */
export interface CompareOptions {
  /** Which of the kata's {@link Kata.readings} to judge by. Default: the first. */
  readonly reading?: string | undefined;
  /** Accept a difference in trailing spaces alone. */
  readonly ignoreTrailingSpace?: boolean | undefined;
}

/** How an output differs from the right one. */
export interface Difference {
  /** `unreadable` means that no answer could be found in the output. */
  readonly kind: "content" | "trailing-space" | "unreadable";
  /** Where the outputs first part, if they are compared as text. */
  readonly at?: Position | undefined;
  /** Sentences: what differs, and the step and the rule that produce that place. */
  readonly notes: readonly string[];
}

/** A known mistake that fits a failure. */
export interface Mistake {
  /** A stable name, such as `"coin-collected-twice"`. */
  readonly id: string;
  /** A sentence that names the mistake and gives the rule. */
  readonly hint: string;
  /**
   * A like input that gives the mistake no chance. If the program fails there too, the mistake is not the
   * explanation. Without one, the difference alone is the evidence.
   */
  readonly control?: string | undefined;
}

/** All that the judge needs to know about a game. Inputs are always text, as a program would receive it. */
export interface Kata {
  /** The statement's examples. */
  readonly examples: readonly string[];
  /** The ways to read the rules, by name, default first. A program passes if one of them explains all its answers. */
  readonly readings: readonly string[];
  /** A random case. `growth` runs from 0 for the smallest to 1 for the largest. */
  generate(seed: number, growth: number): string;
  /** The cases in a user's file. Throws an `InputError` unless each has an answer. */
  cases(text: string): string[];
  /** The right output. */
  answer(input: string, reading?: string): string;
  /** How an output differs from the right one, if it does. */
  compare(input: string, output: string, options?: CompareOptions): Difference | undefined;
  /** The known mistakes that fit a wrong output; or, with no output, those that can crash or hang on this input. */
  diagnose(input: string, output: string | undefined, reading?: string): Mistake[];
  /** Smaller valid inputs, boldest first. Taking one again and again must come to an end. */
  shrink(input: string): Iterable<string>;
}
