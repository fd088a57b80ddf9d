/** A known mistake. It is only data: the judge predicts it, tests it, and goes on past it. */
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
   * If a case can set it off: the same case, rewritten so that it cannot. Once the mistake is confirmed, checkpoints are
   * marked on these. A mistake whose output nobody can predict has no variant, and is confirmed when a program fails a
   * case but passes these.
   */
  avoid?(input: string): readonly string[] | undefined;
  /** The checkpoint that fails for it. Default: the first of its topic that shows it. */
  readonly checkpoint?: string | undefined;
  /** If a function that keeps its state between calls can seem to make it: the hint for such a function. */
  readonly hintIfLeftOver?: string | undefined;
}

/** What a program printed for a case, and what was expected of it. */
export interface WrongOutput {
  readonly input: string;
  /** Empty if it crashed or hung. */
  readonly output: string;
  readonly expected: string;
}
