import type { Limits, Outcome } from "../core/runner";
import type { CallResult } from "../hosts/call";
import type { Script, SourceText } from "../languages/javascript/script";

/** One run, as the page sends it to the worker of a language. */
export interface RunRequest {
  readonly source: SourceText;
  /** For JavaScript and TypeScript: the source, compiled. */
  readonly script: Script | undefined;
  readonly stdin: string;
  /** The text of each file that the program can open, by its path from the working folder. */
  readonly files: Readonly<Record<string, string>>;
  /** The function to call, and the cases to call it on in one load. Without this, the source is a whole program. */
  readonly call?: { readonly names: readonly string[]; readonly inputs: readonly string[] };
  readonly limits: Limits;
}

/** What a worker knows about how a run ended. The page adds the output and the time. */
export interface RunEnding extends Pick<Outcome, "fault" | "isLast">, Omit<CallResult, "returned" | "error"> {
  readonly exit?: string;
}

/** What a worker tells the page. */
export type WorkerMessage =
  | { readonly type: "loading"; readonly share: number }
  /** It is waiting for a job. */
  | { readonly type: "ready" }
  /** It could not load, or its last job has made a change that cannot be undone. */
  | { readonly type: "broken" }
  /** The program's time begins. */
  | { readonly type: "started" }
  | { readonly type: "printed"; readonly stdout: string; readonly stderr: string }
  | { readonly type: "read-stdin" }
  /** A call begins. The log so far came from the file's own tests, or from an earlier call. */
  | { readonly type: "calling" }
  | { readonly type: "ended"; readonly ending: RunEnding };

/** The folder that a program sees as its own, and as its working folder. */
export const FOLDER = "/home/learner/kata";

/** How many characters are kept from the end of standard error. */
export const LOG_KEPT = 16_384;

/** How long one run may take, in milliseconds. The command line allows more, because there each run starts a process. */
export const TIMEOUT = 3000;
