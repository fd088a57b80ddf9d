/** A known mistake. It is only data: the judge predicts its output, confirms it, and then looks for the next fault. */
export interface Mistake<Variant = unknown> {
  /** A stable name, such as `"coin-collected-twice"`. Several forms of one mistake share it. */
  readonly id: string;
  /** The topic of the rule that it breaks. */
  readonly topic: string;
  /** A sentence or two that name the mistake and give the rule. */
  readonly hint: string;
  /** The small change to the game's rules or printing that makes the mistake. */
  readonly variant?: Variant | undefined;
  /** The one part of the answer by which it is recognised, so that a fault in another part does not hide it. */
  readonly part?: string | undefined;
  /**
   * Rewrites a case so that it does not trigger the mistake; `undefined` if it does not anyway. Once the mistake is
   * confirmed, checkpoints are marked on the rewritten cases. A mistake whose output nobody can predict has no variant,
   * and is confirmed when a program fails a case but passes it rewritten.
   */
  avoid?(input: string): readonly string[] | undefined;
  /** The checkpoint that fails for it. Default: the first of its topic that shows it. */
  readonly checkpoint?: string | undefined;
  /** The hint for a function that only seems to make this mistake, because it keeps its state between calls. */
  readonly hintIfLeftOver?: string | undefined;
}

/** A mistake as a game lists it, with a variant for each way in which programs make it. The hint is true of them all. */
export interface ListedMistake<Variant, TopicId extends string, Part extends string> extends Omit<Mistake, "variant"> {
  readonly topic: TopicId;
  readonly part?: Part | undefined;
  readonly variants?: readonly Variant[];
}

export function onePerVariant<Variant>({
  variants,
  ...mistake
}: ListedMistake<Variant, string, string>): Mistake<Variant>[] {
  return variants?.map((variant) => ({ ...mistake, variant })) ?? [mistake];
}

/** What a program printed for a case, and what was expected of it. */
export interface WrongOutput<Answer = unknown> {
  readonly input: string;
  /** Empty if it crashed or hung. */
  readonly output: string;
  readonly expected: Answer;
}

/** What a program does on a case. With `no-answer` it crashes or hangs, and with `unknown` nobody can tell. */
export type Prediction<Answer = unknown> =
  { readonly kind: "answer"; readonly answer: Answer } | { readonly kind: "no-answer" | "unknown" };

/** One step of an explanation. Both numbers count from 0. */
export interface StepPlace {
  /** Which rider or play of the case. */
  readonly index: number;
  readonly step: number;
}

/** What a game knows about wrong programs. */
export interface Diagnostics<Variant = unknown, Answer = unknown> {
  /** The known mistakes. For a wrong output, it adds those that take a number from it, such as a coin's wrong value. */
  mistakes(wrong?: WrongOutput<Answer>): readonly Mistake<Variant>[];
  /** What a program with all these variants does. With none, that is the right answer. */
  predict(input: string, variants: readonly Variant[], reading?: string): Prediction<Answer>;
  /** Whether the output would show a difference between two predicted answers, in one part of them or in any. */
  differ(input: string, one: Answer, other: Answer, part?: string): boolean;
  /**
   * The step of the right answer at which a shrunk failure most likely begins, for a replay to open at. There is no
   * output after a crash or a hang. Default: the last step.
   */
  locate?(input: string, output: string | undefined, topic: string | undefined): StepPlace;
}
