/** What one run may use. */
export interface Limits {
  /** This may be `Infinity`. */
  readonly milliseconds: number;
  readonly outputBytes: number;
}

/** What happened in one run. */
export interface Outcome {
  /** Why it gave no answer, if it did not. A `compile-error` ends the check, with the compiler's message in `stderr`. */
  readonly fault: "crash" | "time-out" | "output-limit" | "compile-error" | undefined;
  /** How it ended, to follow "The program ended with": `exit status 1`, `signal SIGSEGV`, `an error`. */
  readonly exit: string;
  /** What it printed, even if it then crashed or hung; for a function, what that returned. */
  readonly stdout: string;
  /** The end of its standard error, and of what a function logged. */
  readonly stderr: string;
  readonly milliseconds: number;
  /** Sentences about a cause outside the game's rules, such as a missing file. If the run fails, no rule is blamed. */
  readonly hints?: readonly string[] | undefined;
  /** The line of the source at which an error was raised, counted from 1. */
  readonly errorLine?: number | undefined;
  /** The runner cannot run anything after this fault, so the judge reports what it has. */
  readonly isLast?: boolean | undefined;
}

/** A program that is ready to run. The judge's logic knows nothing else about it. */
export interface Runner {
  /** How many runs may be under way at once. */
  readonly jobs: number;
  /** A sentence that says how a case reaches the program, for one that seems to ignore it. */
  readonly inputHint: string;
  /** Runs it on one case, from fresh state. On an abort, it stops the program and rejects with the signal's reason. */
  run(input: string, limits: Limits, signal: AbortSignal): Promise<Outcome>;
}

/** Whether a run had to be stopped. An endless loop that prints meets either limit first, depending on its speed. */
export function wasStopped({ fault }: Pick<Outcome, "fault">): boolean {
  return fault === "time-out" || fault === "output-limit";
}
