import { mkdirSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { InputError, isInputError } from "@games/core-text";
import type { Outcome } from "../../core/runner";
import { languageOf, type Tool } from "../../languages/table";
import { levelsUp } from "../files/private-copy";
import { type Job, type Workspace, writeWithFolders } from "../files/workspace";
import { execute, LOG_KEPT } from "../process/execute";
import type { Project } from "../sources/find-source";
import type { Habits } from "../sources/habits";
import type { SourceFile } from "../sources/source-file";

/** A program that is built. Its commands run in a job's working folder. */
export interface Build {
  /** Runs it as a whole program. */
  readonly command: readonly string[];
  /** Starts a process that calls the kata's function on request, if the program may have one. */
  readonly host?: { readonly command: readonly string[]; readonly requestFd: 0 | 3 } | undefined;
  /** Whether its exit status means nothing, as after C's `void main`. */
  readonly hasRandomStatus?: boolean | undefined;
  /** Where its code lies, relative to the working folder. */
  readonly codeFolder: string;
  /** Puts its files in and around a working folder. */
  fill(workingFolder: string): void;
}

/** A source that does not compile. The message is the compiler's. */
export class CompileError extends Error {}

const TOOL_LIMITS = { milliseconds: 120_000, outputBytes: 4e6 };

/** The environment for a source and its tools: text is UTF-8 whatever the locale, and temporary files are the job's. */
export function sourceEnvironment({ folder, platform }: Job): NodeJS.ProcessEnv {
  const temporary = join(folder, "tmp");
  mkdirSync(temporary, { recursive: true });
  return {
    ...(platform === "win32" ? { TEMP: temporary, TMP: temporary } : { TMPDIR: temporary }),
    ...(platform === "linux" ? { LC_ALL: "C.UTF-8" } : {}),
    PYTHONUTF8: "1",
    PYTHONIOENCODING: "utf-8",
    PYTHONDONTWRITEBYTECODE: "1",
    // What a program printed before it hung can then be shown.
    PYTHONUNBUFFERED: "1",
  };
}

/** What the build of every language works with. */
export class Builder {
  readonly job: Job;

  constructor(
    readonly project: Project,
    readonly workspace: Workspace,
    /** The kata's function, if the source may define it. */
    readonly functionNames: readonly string[],
    readonly habits: Habits,
    private readonly signal: AbortSignal,
  ) {
    this.job = workspace.newJob();
  }

  /** A file's path from the working folder. An entry that lacks its language's extension is given it. */
  nameOf({ path }: SourceFile): string {
    const { folder, entry, language } = this.project;
    const isMisnamed = path === entry.path && languageOf(path) !== language;
    return relative(folder, path) + (isMisnamed ? language.extensions[0] : "");
  }

  /** The same, for a command, where a name that starts with `-` would be taken for an option. */
  argumentFor(file: SourceFile): string {
    return this.nameOf(file).replace(/^[-@]/, `.${sep}$&`);
  }

  /** Names for at least `depth` folders that lead to a working folder. They are the real ones if files lie above it. */
  nesting(depth: number): string[] {
    const climbed = Math.max(...this.project.files.map((file) => levelsUp(this.nameOf(file))));
    return Array.from({ length: Math.max(depth, climbed) }, (_, up) =>
      up < climbed ? basename(join(this.project.folder, "../".repeat(up))) : "_",
    ).reverse();
  }

  /** Writes the program's files in and around a folder. */
  writeSources(folder: string): void {
    for (const file of this.project.files) writeWithFolders(join(folder, this.nameOf(file)), file.content);
  }

  /** Writes a copy of the program for a compiler, and gives its working folder. */
  copyForCompiler(): string {
    const folder = join(this.job.folder, "source", ...this.nesting(0));
    this.writeSources(folder);
    return folder;
  }

  /** Runs a compiler, and gives its message if it fails. */
  async compile(command: readonly string[], cwd: string): Promise<string | undefined> {
    const { fault, stdout, exit } = await this.run(command, cwd);
    if (fault === undefined) return undefined;
    if (fault === "time-out") return `The compiler was stopped after ${TOOL_LIMITS.milliseconds / 1000} s.`;
    return stdout.slice(0, LOG_KEPT) || `The compiler ended with ${exit}.`;
  }

  /**
   * The first of the language's commands that works, and what its probe printed. Being on the PATH is not enough:
   * Windows has a `python`, and macOS a `javac`, that only offer to install the real one.
   *
   * @throws InputError `missing-tool`.
   */
  async findTool(): Promise<{ command: string; output: string }> {
    const { language, folder } = this.project;
    const tool = language.tool as Tool;
    const { platform } = this.job;
    const commands = (platform === "win32" && tool.windowsCommands) || tool.commands;
    for (const command of commands) {
      // In the user's folder, because version managers such as pyenv choose by it.
      const outcome = await this.run([command, ...tool.probe], folder).catch((error: unknown) => {
        if (!isInputError(error)) throw error;
      });
      if (outcome && outcome.fault === undefined) return { command, output: outcome.stdout };
    }
    const { debian, macos, windows } = tool.install;
    const example =
      { win32: `: ${windows}`, darwin: `: ${macos}` }[platform as string] ?? ` on Debian or Ubuntu: ${debian}`;
    const message = `checking ${language.name} needs ${tool.name}, but no working ${commands.join(" or ")} was found`;
    throw new InputError("missing-tool", message, { hint: `Install it, for example${example}` });
  }

  private run(command: readonly string[], cwd: string): Promise<Outcome> {
    const launch = { command, cwd, env: sourceEnvironment(this.job), mergesOutput: true };
    return execute(this.job, launch, TOOL_LIMITS, this.signal);
  }
}
