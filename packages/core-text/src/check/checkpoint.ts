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
  /**
   * For a checkpoint about reading, which a program also fails if it reads well but makes no use of what it has read: an
   * input that is malformed in just that place. It is run only if the cases get wrong answers. A program that crashes on
   * it does read that place, so this checkpoint is blocked, and those that depend on it take the blame.
   */
  readonly malformedCase?: string | undefined;
  /** The ids of earlier checkpoints whose rules these cases need too. If one of those fails, this one is not blamed. */
  readonly dependsOn?: readonly string[] | undefined;
  /**
   * For cases that a program could pass by doing nothing, as with "F collects no coin": the ids of checkpoints that show
   * it does something. Unless one of them passes too, this one is blocked.
   */
  readonly earnedBy?: readonly string[] | undefined;
  /**
   * A habit that makes it fail, whatever its cases say.
   *
   * - `printing`: on any case, extra output around the answer, or a crash after it. See {@link OutputFormat}.
   * - `incomplete`: on any case, its `part` of the answer is missing. Checkpoints that need that part wait for this one.
   * - `state`: a function answers the last case differently after a call on any of them.
   */
  readonly habit?: "printing" | "incomplete" | "state" | undefined;
  /** The one part of the answer that it looks at, such as the drawing or the score. The kata names its own parts. */
  readonly part?: string | undefined;
  /** The ways of failing that say nothing about its rule, because any part of a program can cause them here. */
  readonly inconclusive?: readonly ("crash" | "time-out")[] | undefined;
  /** If the original statement leaves its rule open, a sentence that says so. A strict check leaves it out. */
  readonly caveat?: string | undefined;
  /** Text to show when it is the failure that is reported. */
  readonly hint?: string | undefined;
}

/** A group of checkpoints. */
export interface Topic {
  /** What the list of checkpoints calls it, such as "ramps down". */
  readonly title: string;
  /** The rule in a sentence or two, shown when this topic is at fault. It must be true under the given reading. */
  rule(reading?: string): string;
}
