import type { Limits, Outcome } from "@games/judge/core";
import type { Call } from "@games/judge/evaluate";

/** One run, as the page sends it to the worker of a language. */
export interface Job {
  /** The source's file name, such as `solution.ts`. */
  readonly file: string;
  readonly source: string;
  readonly input: string;
  /** The paths at which the program finds the input, besides standard input. */
  readonly inputFiles: readonly string[];
  /** The function to call. With no names, the source is run as a whole program. */
  readonly functionNames: readonly string[];
  readonly limits: Limits;
}

/** What a worker knows about how a run ended. The page adds the output and the time. */
export interface Ending
  extends Pick<Outcome, "fault" | "errorLine" | "isLast">,
    Pick<Call, "isMissing" | "isCutShort"> {
  readonly exit?: string;
}

/** What a worker tells the page. */
export type Message =
  | { readonly type: "loading"; readonly share: number }
  /** It is waiting for a job. */
  | { readonly type: "ready" }
  /** It could not load, or its last job has changed it for good. */
  | { readonly type: "broken" }
  /** The source is compiled, and the program's time begins. */
  | { readonly type: "started" }
  | { readonly type: "printed"; readonly stdout: string; readonly stderr: string }
  /** The log so far came from the file's own tests, and not from the call that begins now. */
  | { readonly type: "calling" }
  | { readonly type: "ended"; readonly ending: Ending };

/** The folder in which a program seems to lie, and to run. */
export const FOLDER = "/home/learner/kata";

/** How many characters are kept from the end of standard error. */
export const LOG_KEPT = 16_384;

/** How long one run may take, in milliseconds. The command line allows more, because there each run starts a process. */
export const TIMEOUT = 3000;
