import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Runner } from "../../core/runner";
import { languageOf } from "../../languages/table";
import { withLineEnd } from "../../setup/ways";
import { CommandCopies } from "../../system/command-copy";
import { execute, executeOn } from "../../system/execute";
import { statIfReadable } from "../../system/list";
import { withRelativePaths } from "../../system/private-copy";
import { type Workspace, writeWithFolders } from "../../system/workspace";
import type { Program } from "../program";
import { withMissingFile } from "./missing-file";
import { Pool } from "./pool";

/** Runs a command: in the user's folder, or in a private copy of it if there is an input file. */
export function commandRunner(kata: Kata, program: Program, workspace: Workspace, jobs: number): Runner {
  const { command, inputFile } = program;
  const cwd = resolve(program.cwd ?? ".");
  const script = findScript(command, cwd, inputFile);
  const copies = inputFile === undefined ? undefined : new CommandCopies(cwd, inputFile, script);
  const pool = new Pool(() => workspace.newJob());
  const usesStdin = inputFile === undefined && !command.includes("{}");
  return {
    jobs,
    inputHint: describeInput(kata, program, usesStdin),
    run: (input, limits, signal) =>
      pool.use(async (job) => {
        const folder = copies?.prepare(job, input) ?? cwd;
        const file = inputFile === undefined ? join(job.folder, "input.txt") : join(folder, inputFile);
        if (inputFile === undefined && !usesStdin) writeWithFolders(file, input);
        const words = command.map((word) => (word === "{}" ? file : (copies?.wordIn(folder, word) ?? word)));
        const request = [job, { command: words, cwd: folder }, limits, signal] as const;
        const outcome = await (usesStdin ? executeOn(withLineEnd(input), ...request) : execute(...request));
        const stderr = withRelativePaths(outcome.stderr, folder, job.copy);
        const folders = script === undefined ? [folder] : [folder, dirname(script)];
        return withMissingFile({ ...outcome, stderr }, input, folders);
      }),
  };
}

function describeInput(kata: Kata, { inputFile }: Program, usesStdin: boolean): string {
  if (inputFile !== undefined) {
    return `Each case is written to ${printable(inputFile)}, in a private copy of the working folder. The program must open it by that relative path.`;
  }
  if (!usesStdin) return "Each case is written to a file, whose path the program gets in place of {}.";
  return `Each case is sent to the program's standard input. If the program opens a file instead, give that file's name, as in --input-file ${kata.input?.file ?? "input.txt"}.`;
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
