import type { Kata } from "@games/core-text/check";
import type { Limits, Outcome } from "../../core/runner";
import { isRight } from "../hints/circumstances";
import type { Call } from "./function-host";

/** The two ways to run a source. */
interface Ways {
  call(input: string, limits: Limits, signal: AbortSignal): Promise<Call>;
  runProgram(input: string, limits: Limits, signal: AbortSignal): Promise<Outcome>;
}

/**
 * Decides how to check a source that both names the kata's function and reads input, by trying the first example. The
 * function may be the solution, with a main part that asks for input in its own way. Or the whole program may be the
 * solution, with a function that takes other arguments, or prints its result.
 */
export async function prefersFunction(kata: Kata, ways: Ways, timeout: number, signal: AbortSignal): Promise<boolean> {
  const [input] = kata.examples;
  if (input === undefined) return true;
  const outputBytes = 1e6 + 4 * kata.answer(input).length;
  const works = ({ fault, stdout }: Outcome): boolean => fault === undefined && isRight(kata, input, stdout);

  // If it hangs, the judge will wait for it again, so this wait is short.
  const call = await ways.call(input, { milliseconds: Math.min(timeout / 5, 1000), outputBytes }, signal);
  if (call.isMissing) return false;
  if (call.fault === "time-out" || (works(call) && !call.isCutShort)) return true;
  const run = await ways.runProgram(input, { milliseconds: timeout, outputBytes }, signal);
  if (works(run) || works(call)) return !works(run);
  // Both are wrong. The whole program is the better guess only if it runs, and the function could not be called cleanly.
  const returnedNothing = /^(undefined|None)\n$/.test(call.stdout) && run.stdout !== call.stdout;
  return run.fault === "crash" || !(call.fault === "crash" || call.isCutShort || returnedNothing);
}
