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
export interface WrongOutput {
  readonly input: string;
  /** Empty if it crashed or hung. */
  readonly output: string;
  readonly expected: string;
}
