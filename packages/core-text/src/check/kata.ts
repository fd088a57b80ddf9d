import type { Checkpoint, Topic } from "./checkpoint";
import type { CompareOptions, Difference } from "./difference";
import type { Diagnostics } from "./mistake";

/**
 * All that the judge needs to know about a game. Inputs are always text, as a program would receive it.
 *
 * @typeParam Variant - How the game describes a change to its rules. The judge only hands these back to it.
 * @typeParam Answer - What a predicted answer is: its text, or the values in it.
 */
export interface Kata<Variant = unknown, Answer = unknown> {
  /** The game's name, as a report prints it. */
  readonly title?: string | undefined;

  /** The statement's examples. */
  readonly examples: readonly string[];
  /** The checkpoints, from easiest to hardest. */
  readonly checkpoints?: readonly Checkpoint[] | undefined;
  /** The checkpoints' topics, by id. */
  readonly topics?: Readonly<Record<string, Topic>> | undefined;
  /** A random case. `growth` runs from 0 for the smallest to 1 for the largest. */
  generate(seed: number, growth: number): string;
  /** The cases in a user's file, written as a program expects them. Throws an `InputError` unless each has an answer. */
  cases(text: string): string[];
  /** Smaller valid inputs, boldest first. Taking one again and again must come to an end. */
  shrink(input: string): Iterable<string>;

  /** The right output, by default under the first reading. */
  answer(input: string, reading?: string): string;
  /** How an output differs from the right one, if it does. It must accept the kata's own answer. */
  compare(input: string, output: string, options?: CompareOptions<Answer>): Difference | undefined;
  /**
   * The ways to read the rules, default first; none if the statement leaves no choice. A program passes if one of them
   * explains all its answers.
   */
  readonly readings: readonly Reading[];
  /**
   * Judge as an online judge does. Each case is on standard input, a failure is shown as it is, without shrinking, and a
   * program may print the same for every case.
   */
  readonly asOnlineJudge?: boolean | undefined;

  readonly input?: InputWays | undefined;
  readonly output?: OutputFormat<Variant, Answer> | undefined;
  readonly diagnostics?: Diagnostics<Variant, Answer> | undefined;
}

/** How the statement lets a program take a case, besides on standard input. */
export interface InputWays {
  /** The file that it tells a program to open. A source always finds each case there. */
  readonly file?: string | undefined;
  /** If it asks for a function, that function's possible names. A case is then a JSON object of its arguments. */
  readonly functionNames?: readonly string[] | undefined;
}

/** How to find the answer among all that a program prints. */
export interface OutputFormat<Variant = unknown, Answer = unknown> {
  /**
   * Separates an answer, right or wrong, from extra output such as a prompt, so that the judge can mark each by itself.
   * For each line, it gives the end of the line that belongs to the answer, if any. It gives `undefined` if it cannot tell.
   */
  findAnswer?(input: string, lines: readonly string[]): readonly (string | undefined)[] | undefined;
  /**
   * For a kata that fixes no format: the same kata, set to read the format of the program that printed these samples.
   * The judge calls it after the checkpoints, and again before it blames a later case.
   */
  adapt?(samples: readonly Sample[]): Kata<Variant, Answer>;
  /**
   * For such a kata: whether a run that ended in failure had given its answer by then.
   *
   * @param isQuiet - Whether it gave no error message, as when a program chooses to exit with status 1.
   */
  holdsAnswer?(sample: Sample, isQuiet: boolean): boolean;
  /** For such a kata: a sentence on what is taken for the answer in an output, unless that is obvious. */
  describe?(output: string): string | undefined;
}

/** A case, and what a program printed for it. */
export interface Sample {
  readonly input: string;
  readonly output: string;
}

/** One way to read the rules. */
export interface Reading {
  readonly name: string;
  /** How it differs from the default, in words. */
  readonly departures?: readonly Departure[] | undefined;
}

/** One way in which a reading differs from the default. */
export interface Departure {
  /** A sentence, such as "The game goes on when no lives are left." */
  readonly description: string;
  /** Whether the statement says otherwise, and is not merely unclear. */
  readonly contradictsStatement: boolean;
}
