import type { Kata, Note } from "@games/core-text/check";

/** What one run may use. */
export interface Limits {
  /** This may be `Infinity`. */
  readonly milliseconds: number;
  readonly outputBytes: number;
  /** Only Linux enforces this. Default: 2 GiB. */
  readonly memoryBytes?: number | undefined;
}

/** How a run is made. By default, a whole program gets a new process, and its sleeps return at once if its language allows. */
export interface RunMode {
  /** Run it in a process that stays alive between runs. See {@link Runner.hasHost}. */
  readonly inHost?: boolean | undefined;
  readonly realSleeps?: boolean | undefined;
}

/** The limits for a run on a case. The output has room for the answer, and for a line of log about each thing in the case. */
export function limitsFor(kata: Kata, input: string | undefined, milliseconds: number): Limits {
  const forCase = input === undefined ? 0 : 4 * kata.answer(input).length + 32 * input.length;
  return { milliseconds, outputBytes: 4 * 2 ** 20 + forCase };
}

/** What happened in one run. */
export interface Outcome {
  /** Why it gave no answer, or `undefined` if it gave one. A `compile-error` ends the check, with the compiler's message in `stderr`. */
  readonly fault: "crash" | "time-out" | "output-limit" | "compile-error" | undefined;
  /** How it ended, as the end of the sentence "The program ended with": `exit status 1`, `signal SIGSEGV`, `an error`. */
  readonly exit: string;
  /** What it printed, even if it then crashed or hung; for a function, what that returned. */
  readonly stdout: string;
  /** The end of its standard error, and of what a function logged. */
  readonly stderr: string;
  /** How long it took, without the time for which it waited for a processor, if the system tells us that. */
  readonly milliseconds: number;
  /** It reached its time limit, and was asleep or waiting for most of that time. */
  readonly wasWaiting?: boolean | undefined;
  /** It was stopped before its time was used up, because the machine gave it too little of a processor. */
  readonly wasStarved?: boolean | undefined;
  /** It asked to sleep, and that call returned at once. */
  readonly skippedSleep?: boolean | undefined;
  /** What the runner knows about this run. The notes are shown only if it fails. */
  readonly notes?: readonly Note[] | undefined;
  /** For a function: it returned `undefined` or `None`. */
  readonly returnedNothing?: boolean | undefined;
  /** The line of the entry file at which an error was raised, or at which it was stopped, counted from 1. */
  readonly errorLine?: number | undefined;
  /** It crashed because it was stopped at the limit on memory, or on processes. */
  readonly isOverMemory?: boolean | undefined;
  /** The runner cannot run anything after this fault, so the judge reports what it has. */
  readonly endsCheck?: boolean | undefined;
}

/** The outcome of every run of a program that does not compile. */
export function compileError(message: string, errorLine?: number): Outcome {
  return { fault: "compile-error", exit: "an error", stdout: "", stderr: message, errorLine, milliseconds: 0 };
}

/** A run that was made before the judge began. It was alone, in no host, and was not cut off before the time-out. */
export interface TrialRun extends Outcome {
  readonly input: string;
}

/** A program that is ready to run. The judge's logic knows nothing else about it. */
export interface Runner {
  /** How many runs may be under way at once. */
  readonly jobs: number;
  /** A sentence that says how a case reaches the program, for one that seems to ignore it. */
  readonly inputHint: string;
  /** What the runner knows about the program, to show with any failure; a `cause` means that no rule is blamed. */
  readonly notes?: readonly Note[] | undefined;
  /** How its language prints to standard error, such as `console.error(…)`. */
  readonly debugPrint?: string | undefined;
  /** The runs that showed how it takes its case. The judge need not make them again, and tests a host against them. */
  readonly trialRuns?: readonly TrialRun[] | undefined;
  /** Whether it is a whole program that can be run in a host. That is only a shortcut: new processes confirm what it finds. */
  readonly hasHost?: boolean | undefined;
  /** Runs it on one case, from fresh state. On an abort, it stops the program and rejects with the signal's reason. */
  run(input: string, limits: Limits, signal: AbortSignal, mode?: RunMode): Promise<Outcome>;
  /** Only for a function: loads its file once, calls it on each case in turn, and gives the last call's outcome. */
  callInOneLoad?(inputs: readonly string[], limits: Limits, signal: AbortSignal, mode?: RunMode): Promise<Outcome>;
}

/** Whether a run had to be stopped. An endless loop can meet any of the limits first: on time, output or memory. */
export function wasStopped({ fault, isOverMemory }: Pick<Outcome, "fault" | "isOverMemory">): boolean {
  return fault === "time-out" || fault === "output-limit" || isOverMemory === true;
}
