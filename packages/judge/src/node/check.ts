import { availableParallelism } from "node:os";
import { inRange } from "@games/core-text";
import { defineKata, type KataDefinition } from "../core/define-kata";
import { judge } from "../core/judge";
import type { JudgeOptions } from "../core/options";
import type { Report } from "../core/report";
import { loadGroups } from "../system/kill";
import { whyNoSandbox } from "../system/sandbox";
import { isOutOfSpace, temporaryFolderError, Workspace } from "../system/workspace";
import { checkSource } from "./check-source";
import { assertValid, type Command, type Source } from "./program";
import { commandRunner } from "./runners/command";

/** How to check a program. */
export interface CheckOptions extends JudgeOptions {
  /** How many runs may be under way at once. Default: the number of processor cores, up to 8. */
  readonly jobs?: number | undefined;
}

/**
 * Runs a command or a source on a kata's cases, and explains its first failure. However it ends, no process or
 * temporary file of the check remains.
 *
 * @throws InputError `bad-command`, `no-source`, `unknown-language`, `no-entry-point`, `too-large` or `missing-library`
 * if the program cannot be run; `missing-tool`, `broken-tool`, `unreadable-file`, `no-temporary-folder` or
 * `busy-machine` if the machine is at fault.
 */
export async function check(
  definition: KataDefinition,
  program: Command | Source,
  options: CheckOptions = {},
): Promise<Report> {
  const kata = defineKata(definition);
  const { jobs = Math.min(availableParallelism(), 8), signal = new AbortController().signal } = options;
  const hosts = options.hosts ?? !process.env.GAMES_NO_HOSTS;
  inRange("jobs", jobs, 1);
  assertValid(program);
  const isSandboxed = "source" in program && program.sandbox === true;
  const refusal = isSandboxed ? await whyNoSandbox() : undefined;
  if (refusal !== undefined) throw refusal;
  await loadGroups();
  const workspace = new Workspace(isSandboxed);
  try {
    if ("source" in program) return await checkSource(kata, program, workspace, { ...options, jobs, hosts, signal });
    return await judge(kata, commandRunner(kata, program, workspace, jobs), options);
  } catch (error) {
    throw isOutOfSpace(error) ? temporaryFolderError("is full") : error;
  } finally {
    workspace.close();
  }
}
