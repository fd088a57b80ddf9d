import type { Position } from "../input/input-error";
import type { Mistake, WrongOutput } from "./mistake";
import type { Advice } from "./note";

/** How to compare an output with the right one. */
export interface CompareOptions {
  /** Which of the kata's {@link Kata.readings} to judge by. Default: the first. */
  readonly reading?: string | undefined;
  /** Accept a difference in trailing spaces alone. */
  readonly ignoreTrailingSpace?: boolean | undefined;
  /** Look only at this part of the answer: a checkpoint's {@link Checkpoint.part}. Default: all of it. */
  readonly part?: string | undefined;
  /** Compare with this text, from {@link Kata.predict}, in place of the right answer. */
  readonly expected?: string | undefined;
}

/** How an output differs from the right one. */
export interface Difference {
  /**
   * `unreadable` means that no answer could be found in the output. `incomplete` means that a part of the answer is
   * missing and the rest is right. The judge goes on after that, and reports it only if no case has a worse difference.
   */
  readonly kind: "content" | "trailing-space" | "unreadable" | "incomplete";
  /** Where the outputs first differ, if they are compared as text. */
  readonly at?: Position | undefined;
  /** A few words for the list of checkpoints, such as "drawn right, 2 points short". */
  readonly summary?: string | undefined;
  /** Sentences that say what differs. They state facts and do not guess at the cause, which the judge finds. */
  readonly notes: readonly string[];
  readonly advice?: Advice | undefined;
}

/** A few tiny cases about one rule. */
export interface Checkpoint {
  /** A stable name, such as `"fall-through-slash"`. */
  readonly id: string;
  /** A key of {@link Kata.topics}. */
  readonly topic: string;
  /** The rule in the statement's words, in lower case and with no full stop: "a fall passes through a slash". */
  readonly title: string;
  /** Inputs that use as few other rules as possible. One that several checkpoints share is run once. */
  readonly cases: readonly string[];
  /**
   * For a rule that no case can test alone: cases that test it with the help of different rules. If the checkpoint's own
   * cases fail but one of these passes, the fault lies in a helping rule, and the checkpoint passes. They are run only
   * then, so a right program never sees them. A later checkpoint should list the same `cases`, so that it fails for them.
   */
  readonly fallbacks?: readonly string[] | undefined;
  /** The ids of earlier checkpoints whose rules these cases need too. If one of those fails, this one is not blamed. */
  readonly dependsOn?: readonly string[] | undefined;
  /**
   * For cases that a program could pass by doing nothing, as with "F collects no coin": the ids of checkpoints that show
   * it does something. Unless one of them passes too, this one is blocked.
   */
  readonly earnedBy?: readonly string[] | undefined;
  /**
   * A habit that makes it fail, whatever its cases say. `printing` is extra output around the answer, on any case: see
   * {@link Kata.findAnswer}. `state` is a function that answers the last case differently after a call on any of them.
   */
  readonly habit?: "printing" | "state" | undefined;
  /** The one part of the answer that it looks at, such as the drawing or the score. The kata names its own parts. */
  readonly part?: string | undefined;
  /** The ways of failing that say nothing about its rule, because any part of a program can cause them here. */
  readonly inconclusive?: readonly ("crash" | "time-out")[] | undefined;
  /** If the original statement leaves its rule open, a sentence that says so. */
  readonly caveat?: string | undefined;
}

/** A group of checkpoints. */
export interface Topic {
  /** What the list of checkpoints calls it, such as "ramps down". */
  readonly title: string;
  /** The rule in a sentence or two, shown when this topic is at fault. It must be true under the given reading. */
  rule(reading: string): string;
}

/** One way in which a reading differs from the default. */
export interface Departure {
  /** A sentence, such as "The game goes on when no lives are left." */
  readonly description: string;
  /** Whether the statement says otherwise, and is not merely unclear. */
  readonly contradictsStatement: boolean;
}

/** A case, and what a program printed for it. */
export interface Sample {
  readonly input: string;
  readonly output: string;
}

/** One step of an explanation. Both numbers count from 0. */
export interface StepPlace {
  /** Which rider or play of the case. */
  readonly index: number;
  readonly step: number;
}

/**
 * All that the judge needs to know about a game. Inputs are always text, as a program would receive it.
 *
 * @typeParam Variant - How the game describes a change to its rules. The judge only hands these back to `predict`.
 */
export interface Kata<Variant = unknown> {
  /** The game's name, as a report prints it. */
  readonly title?: string | undefined;
  /** The statement's examples. */
  readonly examples: readonly string[];
  /** The checkpoints, from easiest to hardest. */
  readonly checkpoints?: readonly Checkpoint[] | undefined;
  /** The checkpoints' topics, by id. */
  readonly topics?: Readonly<Record<string, Topic>> | undefined;
  /** The ways to read the rules, by name, default first. A program passes if one of them explains all its answers. */
  readonly readings: readonly string[];
  /** The file that the statement tells a program to open. A source always finds each case there. */
  readonly inputFile?: string | undefined;
  /** If the statement asks for a function, its possible names. A case is then a JSON object of its arguments. */
  readonly functionNames?: readonly string[] | undefined;
  /** A random case. `growth` runs from 0 for the smallest to 1 for the largest. */
  generate(seed: number, growth: number): string;
  /** The cases in a user's file. Throws an `InputError` unless each has an answer. */
  cases(text: string): string[];
  /** The right output. */
  answer(input: string, reading?: string): string;
  /** How an output differs from the right one, if it does. */
  compare(input: string, output: string, options?: CompareOptions): Difference | undefined;
  /**
   * Separates an answer, right or wrong, from extra output such as a prompt, so that the judge can mark each by itself.
   * For each line, it gives the end of the line that belongs to the answer, if any. It gives `undefined` if it cannot tell.
   */
  findAnswer?(input: string, lines: readonly string[]): readonly (string | undefined)[] | undefined;
  /** The known mistakes. For a wrong output, it adds those that take a number from it, such as a coin's wrong value. */
  mistakes?(wrong?: WrongOutput): readonly Mistake<Variant>[];
  /** What a program with all these variants prints: `""` if it crashes or hangs, and `undefined` if nobody can tell. */
  predict?(input: string, variants: readonly Variant[], reading?: string): string | undefined;
  /** Smaller valid inputs, boldest first. Taking one again and again must come to an end. */
  shrink(input: string): Iterable<string>;
  /**
   * The step of the right answer at which a shrunk failure most likely begins, for a replay to open at. There is no
   * output after a crash or a hang. Default: the last step.
   */
  locate?(input: string, output: string | undefined, topic: string | undefined): StepPlace;
  /** How a reading differs from the default, in words. */
  describeReading?(reading: string): readonly Departure[];
  /**
   * For a kata that fixes no output format: the same kata, set to read the format of the program that printed these
   * samples. The judge calls it after the checkpoints, and again before it blames a later case.
   */
  adapt?(samples: readonly Sample[]): Kata;
  /** For such a kata: a sentence on what is taken for the answer in an output, unless that is obvious. */
  describeOutput?(output: string): string | undefined;
}
