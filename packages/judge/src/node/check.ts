import { availableParallelism } from "node:os";
import type { Kata } from "@games/core-text/check";
import { type CheckOptions, judge } from "../core/judge";
import type { Report } from "../core/report";
import type { Runner } from "../core/runner";
import { execute } from "./execute";
import { checkProgram, type Program } from "./program";

/**
 * Runs a program on a kata's cases, and explains its first failure.
 *
 * @throws InputError `bad-command` if the program cannot be started.
 */
export async function check(kata: Kata, program: Program, options: CheckOptions = {}): Promise<Report> {
  checkProgram(program);
  const runner: Runner = {
    jobs: Math.min(availableParallelism(), 8),
    inputHint: "Each case is sent to the program's standard input.",
    run: (input, limits, signal) => execute(program, input, limits, signal),
  };
  return judge(kata, runner, options);
}
