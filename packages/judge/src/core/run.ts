import type { Checkpoint, Mistake } from "@games/core-text/check";
import type { Outcome } from "./runner";

/** A case, and what the program did with it. If it has a `habit`, then `stdout` and `fault` are those of the answer inside. */
export interface Run extends Outcome {
  readonly input: string;
  /** For a function: the case on which it had just been called, in the same load. */
  readonly earlierCall?: string | undefined;
  /** Whether no other run was under way at the same time. */
  readonly wasAlone: boolean;
  /** Whether it was stopped at the short limit, before the full time-out. */
  readonly wasCutOff: boolean;
  readonly habit?: PrintingHabit | undefined;
}

/** No program needs long for a case of this many characters, or prints much about it. */
const TINY_CASE = 1000;

export function isTiny({ input }: Run): boolean {
  return input.length <= TINY_CASE;
}

/** A run that is wrong. It may have a checkpoint that fails for it, and known mistakes that explain it. */
export interface FailedRun {
  readonly run: Run;
  readonly checkpoint?: Checkpoint | undefined;
  /** There are several only if no case tells them apart. */
  readonly mistakes?: readonly Mistake[] | undefined;
}

/** A failed run whose mistake is confirmed. Its checkpoint is the only one that fails for that mistake. */
export interface Diagnosis extends FailedRun {
  readonly mistakes: readonly Mistake[];
}

/** A way of giving an answer that the statement does not allow, although the answer itself may be right. */
export interface PrintingHabit {
  readonly id: "extra-lines" | "blank-lines" | "prompt" | "crash-after-answer" | "printed-not-returned";
  /** What was printed besides the answer. */
  readonly extra: readonly string[];
  /** What really happened. */
  readonly outcome: Outcome;
}
