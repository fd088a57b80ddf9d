import { delimiter, join } from "node:path";
import { InputError, isInputError, printable } from "@games/core-text";
import { execute } from "../system/execute";
import { statIfReadable } from "../system/list";
import type { PrivateCopy } from "../system/private-copy";
import { installationOf } from "../system/sandbox";
import { assertRoom, type Workspace } from "../system/workspace";
import type { Tool } from "./row";
import type { Language } from "./table";

export const TOOL_LIMITS = { milliseconds: 120_000, outputBytes: 4e6 };

/** The environment for a source and its tools: text is UTF-8 whatever the locale, and temporary files are the copy's. */
export function sourceEnvironment({ env }: Language, { job, temporaryFolder }: PrivateCopy): NodeJS.ProcessEnv {
  return {
    ...(process.platform === "win32" ? { TEMP: temporaryFolder, TMP: temporaryFolder } : { TMPDIR: temporaryFolder }),
    ...(process.platform === "linux" && { LC_ALL: "C.UTF-8" }),
    ...(job.sandbox && { HOME: temporaryFolder }),
    ...env,
  };
}

/**
 * The path of a language's compiler or interpreter, for a program in `folder`. Being on the PATH is not enough: Windows
 * has a `python`, and macOS a `javac`, that only offer to install the real one.
 *
 * @throws InputError `missing-tool` or `broken-tool`.
 */
export async function findTool(
  language: Language,
  folder: string,
  workspace: Workspace,
  signal: AbortSignal,
): Promise<string> {
  const tool = language.tool as Tool;
  const job = { ...workspace.newJob(), sandbox: undefined };
  // Version managers such as pyenv choose by the folder. But a submission must have no say in what runs outside the sandbox.
  const cwd = workspace.isSandboxed ? process.cwd() : folder;
  const commands = (process.platform === "win32" && tool.windowsCommands) || tool.commands;
  let broken: string | undefined;
  for (const command of commands) {
    const launch = { command: [command, ...tool.probe], cwd, env: language.env, mergesOutput: true };
    const outcome = await execute(job, launch, TOOL_LIMITS, signal).catch((error: unknown) => {
      if (!isInputError(error)) throw error;
    });
    const path = outcome && outcome.fault === undefined ? locate(tool, command, outcome.stdout) : undefined;
    if (path !== undefined) {
      if (workspace.isSandboxed) workspace.readable.push(...installationOf(path));
      return path;
    }
    if (outcome?.fault === undefined) continue;
    assertRoom(job, outcome.stdout);
    const firstLines = outcome.stdout.trim().split("\n", 4).join(" ").slice(0, 500);
    broken ??= `${command} does not start: ${printable(firstLines || `it ended with ${outcome.exit}`)}`;
  }
  const needs = `checking ${language.name} needs ${tool.name}, but`;
  if (broken !== undefined) throw new InputError("broken-tool", `${needs} ${broken}`);
  const { debian, macos, windows } = tool.install;
  const example =
    { win32: `: ${windows}`, darwin: `: ${macos}` }[process.platform as string] ?? ` on Debian or Ubuntu: ${debian}`;
  throw new InputError("missing-tool", `${needs} no working ${commands.join(" or ")} was found`, {
    hint: `Install it, for example${example}`,
  });
}

function locate({ location }: Tool, command: string, output: string): string | undefined {
  if (location !== undefined) {
    const start = location[0].exec(output)?.[1];
    return start && join(start.trim(), location[1]);
  }
  const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, command));
  return paths.find((path) => statIfReadable(path)?.isFile()) ?? command;
}
