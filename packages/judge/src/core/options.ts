/** How to judge a program. */
export interface JudgeOptions {
  /** Inputs to run in place of the examples, the checkpoints and the random cases. A `length` shows in the progress. */
  readonly cases?: Iterable<string> | undefined;
  /** An input to run before all others, such as the one that failed last time. */
  readonly firstCase?: string | undefined;
  /** How many random cases to run, after the checkpoints and the examples. Default: 100. */
  readonly count?: number | undefined;
  /** The same seed gives the same cases, and so the same failure. Default: 1. */
  readonly seed?: number | undefined;
  /** How long one run may take, in milliseconds; it may be `Infinity`. Default: 5000. */
  readonly timeout?: number | undefined;
  /** Accept only the kata's first reading of the rules. */
  readonly strict?: boolean | undefined;
  /** Accept a difference in trailing spaces alone. */
  readonly ignoreTrailingSpace?: boolean | undefined;
  /** Aborting it stops the program and removes its temporary files; the check then rejects with its reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called with a short line of text whenever there is progress. */
  readonly onProgress?: ((progress: string) => void) | undefined;
  /** Called when a checkpoint's cases have passed. The report has the last word. */
  readonly onCheckpointPassed?: ((id: string) => void) | undefined;
}
