import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, normalize, relative, resolve } from "node:path";
import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Runner } from "../../core/runner";
import { languageOf } from "../../languages/table";
import { withLineEnd } from "../../setup/ways";
import { CommandCopy, folderCopier, type Layout } from "../files/command-copy";
import { isInside, levelsUp, statIfReadable } from "../files/list";
import { withRelativePaths } from "../files/private-copy";
import { type Workspace, writeWithFolders } from "../files/workspace";
import { execute, executeOn } from "../process/execute";
import { withUsageNote } from "../process/usage";
import type { Program } from "../program";
import { withMissingFile } from "./missing-file";
import { Pool } from "./pool";

/** Runs a command: in the user's folder, or in a private copy of it if there is an input file. */
export function commandRunner(kata: Kata, program: Program, workspace: Workspace, jobs: number): Runner {
  const { command, inputFile } = program;
  const cwd = resolve(program.cwd ?? ".");
  const script = findScript(command, cwd, inputFile);
  const plan = inputFile === undefined ? undefined : planCopy(command, cwd, inputFile, script);
  const pool = new Pool(() => {
    const job = workspace.newJob();
    return { job, copy: plan && new CommandCopy(job, plan.layout) };
  });
  const usesStdin = inputFile === undefined && !command.includes("{}");
  return {
    jobs,
    inputHint: describeInput(kata, program, usesStdin),
    run: (input, limits, signal) =>
      pool.use(async ({ job, copy }) => {
        copy?.prepare(input);
        const folder = copy?.workingFolder ?? cwd;
        const file = inputFile === undefined ? join(job.folder, "input.txt") : join(folder, inputFile);
        if (inputFile === undefined && !usesStdin) writeWithFolders(file, input);
        const words = (plan?.command(folder) ?? command).map((word) => (word === "{}" ? file : word));
        const request = [job, { command: words, cwd: folder }, limits, signal] as const;
        const outcome = await (usesStdin ? executeOn(withLineEnd(input), ...request) : execute(...request));
        const stderr = copy ? withRelativePaths(outcome.stderr, folder, copy.root) : outcome.stderr;
        const folders = script === undefined ? [folder] : [folder, dirname(script)];
        return withUsageNote(withMissingFile({ ...outcome, stderr }, input, folders));
      }),
  };
}

function describeInput(kata: Kata, { inputFile }: Program, usesStdin: boolean): string {
  if (inputFile !== undefined) {
    return `Each case is written to ${printable(inputFile)}, in a private copy of the working folder. The program must open it by that relative path.`;
  }
  if (!usesStdin) return "Each case is written to a file, whose path the program gets in place of {}.";
  return `Each case is sent to the program's standard input. If the program opens a file instead, give that file's name, as in --input-file ${kata.inputFile ?? "input.txt"}.`;
}

/** What to copy for a command, and how its words change in a copy. */
function planCopy(
  command: readonly string[],
  cwd: string,
  inputFile: string,
  script: string | undefined,
): { layout: Layout; command(folder: string): string[] } {
  // A script may open the input beside itself. If it lies elsewhere, its own folder is copied too, next to the other.
  const scriptFolder = script && (isInside(script, cwd) ? relative(cwd, dirname(script)) || "." : "../_script/_/_");
  const copyWorkingFolder = folderCopier(cwd);
  const copyScriptFolder = script === undefined || isInside(script, cwd) ? undefined : folderCopier(dirname(script));
  const depth = levelsUp(inputFile) + 1;
  return {
    layout: {
      nesting: Array.from({ length: depth }, (_, up) => basename(join(cwd, "../".repeat(up))) || "_").reverse(),
      inputFiles: [...new Set([".", scriptFolder ?? "."].map((folder) => join(folder, inputFile)))],
      fill(folder: string): void {
        copyWorkingFolder(folder);
        copyScriptFolder?.(join(folder, scriptFolder as string));
      },
    },
    command: (folder) =>
      command.map((word) => {
        const path = resolve(cwd, word);
        if (path === script && !isInside(path, cwd)) return join(folder, scriptFolder as string, basename(path));
        if (normalize(word) === normalize(inputFile)) return word;
        if (isAbsolute(word) && isInside(path, cwd) && existsSync(path)) return join(folder, relative(cwd, path));
        return /^\.\.([/\\]|$)/.test(word) ? path : word;
      }),
  };
}

/** The source file in a command that builds a path from its own, and so may open the input beside itself. */
function findScript(command: readonly string[], cwd: string, inputFile = ""): string | undefined {
  const opensInput = (text: string): boolean =>
    /__dirname|__filename|__file__|import\.meta/.test(text) && text.includes(basename(inputFile));
  return command
    .map((word) => resolve(cwd, word))
    .filter((path) => languageOf(path) !== undefined && statIfReadable(path)?.isFile())
    .find((path) => opensInput(readFileSync(path, "utf8")));
}
