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
  /** Give the full time-out to the run of each checkpoint that was cut off early, so that none is left unjudged. */
  readonly fullTimeouts?: boolean | undefined;
  /** How much memory one run may use, on Linux. Default: 2 GiB. */
  readonly memoryBytes?: number | undefined;
  /** How much one run may print. Default: 4 MiB, and more in proportion to the case. */
  readonly outputBytes?: number | undefined;
  /** Whether a whole program may be run in a host. If not, each run is a new process. Default: true, unless `GAMES_NO_HOSTS` is set. */
  readonly hosts?: boolean | undefined;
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
