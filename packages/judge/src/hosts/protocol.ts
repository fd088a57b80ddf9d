// Starting a process or a worker costs far more than a case does. So a *host* stays alive, and runs a program afresh for
// each request. Every host, in any language, sends the same messages:
//
//     ready → (request) → calling… → ended → ready → (request) → …
//
// A host that cannot put back what a run has changed does not say `ready` again: a worker says `broken`, and a process
// exits. If a process exits before `ended`, its own end is the run's.
//
// A worker gets a RunRequest, and posts its messages. A process gets a marker as its last argument, and then:
//
// - A request is a line on its standard input: `run STDIN_FILE ARGUMENT…` for a whole program, or `call CASE…` for the
//   kata's function. Each word but the first is UTF-8 in base64, so that a host needs no parser.
// - The program prints to the process's own standard output and error, so nothing is lost if that has to be killed.
// - A message is the marker, a JSON object and a line end. It is written to both streams, which shows that both have
//   been read up to there.
import type { Limits, Outcome } from "../core/runner";

/** How a run ended. For a call, it has neither `returned` nor `error` if the file has no such function. */
export interface Ending extends Pick<Outcome, "returnedNothing" | "errorLine" | "skippedSleep" | "endsCheck"> {
  /** A whole program's exit status. */
  readonly status?: number | undefined;
  /** What the function returned, as text. */
  readonly returned?: string | undefined;
  /** What was thrown and not caught, with the stack trace. */
  readonly error?: string | undefined;
  /** A fault that neither `status` nor `error` shows. */
  readonly fault?: Outcome["fault"];
}

/** What a host says. */
export type HostMessage =
  /** It is waiting for a request. */
  | { readonly type: "ready" }
  /** A call begins. The log so far came from the file's own tests, or from an earlier call. */
  | { readonly type: "calling" }
  /** Only a run's first ending counts, and nothing that is printed after it. */
  | ({ readonly type: "ended" } & Ending)
  | WorkerMessage;

/** What only a worker says, because it has no streams and no exit, and may have files to fetch. */
type WorkerMessage =
  | { readonly type: "loading"; readonly share: number }
  | { readonly type: "broken" }
  /** The program's time begins. */
  | { readonly type: "started" }
  | { readonly type: "printed"; readonly stdout: string; readonly log: LogEnds }
  | { readonly type: "read-stdin" };

/** Both ends of a log, and the number of characters between them. */
export interface LogEnds {
  readonly head: string;
  readonly leftOut: number;
  readonly tail: string;
}

/** One run, as a worker gets it. */
export interface RunRequest {
  readonly source: { readonly name: string; readonly text: string };
  /** The source as its language's worker wants it, if that is not as text. */
  readonly compiled?: unknown;
  readonly stdin: string;
  /** The text of each file that the program can open, by its path from the working folder. */
  readonly files: Readonly<Record<string, string>>;
  /** The function to call, and the cases to call it on in one load. Without this, the source is a whole program. */
  readonly call?: { readonly names: readonly string[]; readonly inputs: readonly string[] };
  readonly limits: Limits;
  readonly realSleeps?: boolean | undefined;
}

/** The folder that a program in a worker sees as its own, and as its working folder. */
export const WORKER_FOLDER = "/home/learner/kata";
