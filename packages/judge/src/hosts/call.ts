import type { Note } from "@games/core-text/check";
import type { Outcome } from "../core/runner";
import type { TrialOutcome } from "../setup/trial";

/** What both evaluators answer. It has neither `returned` nor `error` if the file has no such function. */
export interface CallResult extends Pick<Outcome, "returnedNothing" | "errorLine"> {
  /** What the function returned, as text. */
  readonly returned?: string | undefined;
  /** What it threw, with the stack trace. */
  readonly error?: string | undefined;
}

const ENDED_WHILE_LOADING: Note = {
  kind: "cause",
  text:
    "This happened while the file was loaded, before the function got the case. " +
    "Look at the code outside the function, and at what your own tests call it with.",
};

/** The outcome of a request for a call. A hang before the call has nothing to do with the case, and says so. */
export function asCall(outcome: Outcome, wasCalled: boolean): TrialOutcome {
  const endedEarly = !wasCalled && outcome.fault !== undefined && outcome.fault !== "compile-error";
  return { ...outcome, wasCalled, ...(endedEarly && { notes: [ENDED_WHILE_LOADING] }) };
}
