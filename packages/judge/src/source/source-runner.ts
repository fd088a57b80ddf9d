import type { Kata } from "@games/core-text/check";
import type { Limits, Outcome, Runner } from "../core/runner";
import { mayDefineFunction, readsInput, readsStdin } from "./inspect";
import { explainCall, explainOutput, isRight, returnedNothing } from "./output-hints";

/** What happened in one call of a kata's function. */
export interface Call extends Outcome {
  /** The source has no such function. */
  readonly isMissing?: boolean | undefined;
  /** Loading the source did not go through to its end, as when it tried to read input. */
  readonly isCutShort?: boolean | undefined;
}

/** A source, and the two ways to run it. */
export interface RunnableSource extends Pick<Runner, "jobs"> {
  /** Its file's name, for messages. */
  readonly name: string;
  readonly text: string;
  /** Whether it, or a file that it loads, seems to read input. Default: what its own text shows. */
  readonly readsInput?: boolean | undefined;
  /** A sentence that says how a case reaches it as a whole program. */
  readonly inputHint: string;
  /** Runs it as a whole program. */
  readonly run: Runner["run"];
  /** Calls the kata's function in it, if its language allows that. */
  readonly call?: ((input: string, limits: Limits, signal: AbortSignal) => Promise<Call>) | undefined;
}

/** The time-out in milliseconds, and the signal, of the check that a runner is for. */
interface Setting {
  readonly timeout: number;
  readonly signal: AbortSignal;
}

/**
 * A runner that calls the kata's function if the source has one, and otherwise runs it as a whole program. It adds the
 * hints that follow from the output alone.
 */
export async function sourceRunner(kata: Kata, source: RunnableSource, setting: Setting): Promise<Runner> {
  const names = (source.call && kata.functionNames) ?? [];
  let call = mayDefineFunction(source.text, names) ? source.call : undefined;
  const isAmbiguous = call && (source.readsInput ?? readsInput(source.text));
  if (isAmbiguous && !(await prefersFunction(kata, source, setting))) call = undefined;

  const inputHint = (): string => {
    const name = names.join(" or ");
    if (call) return `Each case reaches the program as the arguments of its function (${name}).`;
    if (name === "") return source.inputHint;
    return `No function ${name} could be called in ${source.name}, so it is run as a whole program. ${source.inputHint}`;
  };
  return {
    jobs: source.jobs,
    // This changes once a run has shown that the source has no function.
    get inputHint(): string {
      return inputHint();
    },
    async run(input: string, limits: Limits, signal: AbortSignal): Promise<Outcome> {
      const called = await call?.(input, limits, signal);
      if (called && !called.isMissing) return explainCall(kata, input, called);
      call = undefined;
      const outcome = explainOutput(kata, input, await source.run(input, limits, signal));
      // A program that reads nothing and prints nothing may have misnamed its function.
      const isSilent = outcome.fault === undefined && outcome.stdout.trim() === "" && !readsStdin(source.text);
      return isSilent ? { ...outcome, hints: outcome.hints ?? [inputHint()] } : outcome;
    },
  };
}

/**
 * Decides how to check a source that both names the kata's function and reads input, by trying the first example. The
 * function may be the solution, with a main part that asks for input in its own way. Or the whole program may be the
 * solution, with a function that takes other arguments, or prints its result.
 */
async function prefersFunction(kata: Kata, source: RunnableSource, { timeout, signal }: Setting): Promise<boolean> {
  const [input] = kata.examples;
  if (input === undefined) return true;
  const outputBytes = 1e6 + 4 * kata.answer(input).length;
  const works = ({ fault, stdout }: Outcome): boolean => fault === undefined && isRight(kata, input, stdout);

  // If it hangs, the judge will wait for it again, so this wait is short.
  const call = await source.call?.(input, { milliseconds: Math.min(timeout / 5, 1000), outputBytes }, signal);
  if (call === undefined || call.isMissing) return false;
  if (call.fault === "time-out" || (works(call) && !call.isCutShort)) return true;
  const run = await source.run(input, { milliseconds: timeout, outputBytes }, signal);
  if (works(run) || works(call)) return !works(run);
  // Both are wrong. The whole program is the better guess only if it runs, and the function could not be called cleanly.
  const isClean = call.fault !== "crash" && !call.isCutShort && !(returnedNothing(call) && run.stdout !== call.stdout);
  return run.fault === "crash" || isClean;
}
