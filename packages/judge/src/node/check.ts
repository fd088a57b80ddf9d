import { availableParallelism } from "node:os";
import { inRange } from "@games/core-text";
import { defineKata, type KataDefinition } from "../core/define-kata";
import { judge } from "../core/judge";
import type { CheckOptions as JudgeOptions } from "../core/options";
import type { Report } from "../core/report";
import { Workspace } from "./files/workspace";
import { assertRunnable, type Program, type Source } from "./program";
import { commandRunner } from "./runners/command";
import { builtRunner } from "./runners/source";

/** How to check a program. */
export interface CheckOptions extends JudgeOptions {
  /** How many runs may be under way at once. Default: the number of processor cores, up to 8. */
  readonly jobs?: number | undefined;
}

/**
 * Runs a command or a source on a kata's cases, and explains its first failure. However it ends, no process or
 * temporary file of the check remains.
 *
 * @throws InputError `bad-command` if a command cannot be started, `missing-tool` if a source's compiler or interpreter
 * is not installed, `too-large` if a folder is too large to copy, or any error of {@link findSource}.
 */
export async function check(
  definition: KataDefinition,
  program: Program | Source,
  options: CheckOptions = {},
): Promise<Report> {
  const kata = defineKata(definition);
  const { jobs = Math.min(availableParallelism(), 8), timeout = 5000, signal = new AbortController().signal } = options;
  inRange("jobs", jobs, 1);
  assertRunnable(program);
  const workspace = new Workspace(process.platform);
  try {
    const runner =
      "source" in program
        ? await builtRunner(kata, program, workspace, { jobs, timeout, signal })
        : commandRunner(kata, program, workspace, jobs);
    return await judge(kata, runner, { ...options, timeout });
  } finally {
    workspace.close();
  }
}
