import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, normalize, resolve } from "node:path";
import { InputError, printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Runner } from "../../core/runner";
import { languageOf } from "../../languages/table";
import { withLineEnd } from "../../setup/ways";
import { CopyPlan, type OriginalFile, type PathContent } from "../../system/copy-plan";
import { execute, executeOn } from "../../system/execute";
import { isInside, listUpTo, statIfReadable, walk } from "../../system/list";
import { PrivateCopy } from "../../system/private-copy";
import { type Workspace, writeWithFolders } from "../../system/workspace";
import type { Command } from "../program";
import { withMissingFile } from "./missing-file";
import { Pool } from "./pool";

const COPY_LIMIT = { files: 5000, megabytes: 100 };
/** Cases and answers are UTF-8. On Windows, Python would otherwise read and write them in the system's code page. */
const ENVIRONMENT = { PYTHONUTF8: process.env.PYTHONUTF8 ?? "1" };

/**
 * Runs a command: in the user's folder, or in a private copy of it if there is an input file.
 *
 * @throws InputError `too-large`
 */
export function commandRunner(kata: Kata, program: Command, workspace: Workspace, jobs: number): Runner {
  const { command, inputFile } = program;
  const cwd = resolve(program.cwd ?? ".");
  const script = findScript(command, cwd, inputFile);
  const folders = script === undefined ? [cwd] : [cwd, dirname(script)];
  const plan = inputFile === undefined ? undefined : planCopy(cwd, folders, inputFile);
  const pool = new Pool(() => {
    const job = workspace.newJob();
    return { job, copy: plan && new PrivateCopy(job, plan, true) };
  });
  const usesStdin = inputFile === undefined && !command.includes("{}");

  /** A word of the command, changed so that a path in it still works from the working folder of a copy. */
  const wordIn = (copy: PrivateCopy, word: string): string => {
    const path = resolve(cwd, word);
    if (normalize(word) === normalize(inputFile as string)) return word;
    if (path === script || (isAbsolute(word) && isInside(path, cwd) && existsSync(path))) return copy.pathOf(path);
    return /^\.\.([/\\]|$)/.test(word) ? path : word;
  };

  return {
    jobs,
    inputHint: describeInput(kata, program, usesStdin),
    run: (input, limits, signal) =>
      pool.use(async ({ job, copy }) => {
        copy?.restore(input);
        const folder = copy?.pathOf(cwd) ?? cwd;
        const file = inputFile === undefined ? join(job.folder, "input.txt") : join(folder, inputFile);
        if (inputFile === undefined && !usesStdin) writeWithFolders(file, input);
        const words = command.map((word) => (word === "{}" ? file : copy ? wordIn(copy, word) : word));
        const request = [job, { command: words, cwd: folder, env: ENVIRONMENT }, limits, signal] as const;
        const outcome = await (usesStdin ? executeOn(withLineEnd(input), ...request) : execute(...request));
        const stderr = copy?.withoutPaths(outcome.stderr) ?? outcome.stderr;
        return withMissingFile({ ...outcome, stderr }, input, [folder, ...folders.slice(1)]);
      }),
  };
}

/** Plans a copy of these folders, each with the case in `inputFile`. `.git` is left out, and installed packages are linked. */
function planCopy(cwd: string, folders: readonly string[], inputFile: string): CopyPlan {
  const contents = new Map<string, PathContent | OriginalFile>();
  for (const folder of folders) {
    const listed = listUpTo(
      COPY_LIMIT,
      walk(folder, (path) => basename(path) === ".git"),
    );
    if (listed === undefined) {
      const message = `--input-file runs the program in a copy of ${printable(folder)}, which is too large: it holds more than ${COPY_LIMIT.files} files or ${COPY_LIMIT.megabytes} MB`;
      throw new InputError("too-large", message, {
        hint: "Move the program to a folder of its own, and run the check from there.",
      });
    }
    for (const { path, kind } of listed) {
      if (kind === "file") contents.set(path, { kind: "original", path });
      else if (kind === "folder") contents.set(path, { kind });
      else if (kind === "packages") contents.set(path, { kind: "link", target: path });
    }
  }
  const plan = new CopyPlan({ folder: cwd, contents, packagesAbove: undefined, inputFile }, []);
  for (const folder of folders) plan.add(folder, { kind: "case" }, inputFile);
  return plan;
}

function describeInput(kata: Kata, { inputFile }: Command, usesStdin: boolean): string {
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
