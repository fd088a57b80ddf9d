import { accessSync, constants, readFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { CopyPlan, type ProjectFiles } from "../system/copy-plan";
import { execute, LOG_KEPT } from "../system/execute";
import { PrivateCopy } from "../system/private-copy";
import { assertRoom, type Job, temporaryFolderError, type Workspace } from "../system/workspace";
import { wordsOf } from "./code";
import { moduleName, type SourceFile } from "./source-file";
import type { Language } from "./table";
import { findTool, sourceEnvironment, TOOL_LIMITS } from "./tool";

/** A place where the program may start. */
export interface Entry {
  readonly language: Language;
  /** The entry file, and then the other files of its language. */
  readonly files: readonly [SourceFile, ...SourceFile[]];
  /** The class in which it starts, if its language has that. */
  readonly start: string;
  /** The file's path from the project's folder. */
  readonly name: string;
  /** The same, with the class if the file has several. */
  readonly label: string;
}

/** A program that is built. Its commands run in the working folder of a private copy. */
export interface Build {
  /** Runs it as a whole program. */
  readonly command: readonly string[];
  /** Starts a process that runs it again and again, as ../hosts/protocol.ts says. */
  readonly host?: readonly string[] | undefined;
  /** The files that it is made of, entry first. */
  readonly sources: readonly SourceFile[];
  /** The files to add to the working folder, by their paths from there. */
  readonly outputs?: ReadonlyMap<string, Uint8Array> | undefined;
  /** The user's folder that the working folder stands for. Default: the entry's. */
  readonly workingFolder?: string | undefined;
  /** What a stack trace shows for a file that was compiled under another name, and what it should show. */
  readonly renamed?: ReadonlyMap<string, string> | undefined;
}

/** A source that does not compile. The message is the compiler's. */
export class CompileError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** The check that a build is for. */
export interface BuildContext {
  readonly project: ProjectFiles;
  readonly workspace: Workspace;
  readonly functionNames: readonly string[];
  /** Whether a whole program may run in a host. If not, none need be compiled. */
  readonly usesHosts?: boolean | undefined;
  /** Whether the program's speed matters more than the compiler's. */
  readonly optimises?: boolean | undefined;
  readonly signal: AbortSignal;
  /** The tools that it has looked for, so that each is looked for only once. */
  readonly tools: Map<Language, Promise<string>>;
}

/** What the build of every language works with. Compilers run in a private copy of the entry's folder. */
export class Builder {
  readonly language: Language;
  readonly entry: SourceFile;
  /** The class in which it starts, if its language has that. */
  readonly start: string;
  /** The entry, and then the other files of its language. */
  readonly files: readonly SourceFile[];
  readonly job: Job;
  readonly copy: PrivateCopy;
  /** The entry's folder in the copy. */
  readonly folder: string;
  /** The path for an executable, from there. */
  readonly program: string;

  constructor(
    { language, start, files }: Entry,
    readonly context: BuildContext,
  ) {
    this.language = language;
    this.entry = files[0];
    this.start = start;
    this.files = files;
    this.job = context.workspace.newJob();
    this.copy = new PrivateCopy(this.job, new CopyPlan(context.project, files));
    this.folder = this.copy.pathOf(dirname(this.entry.path));
    this.program = `.${sep}games-program${process.platform === "win32" ? ".exe" : ""}`;
  }

  /** A file's path from the entry's folder. */
  nameOf({ path }: SourceFile): string {
    return relative(dirname(this.entry.path), path);
  }

  /** The same, for a command, where a name that starts with `-` would be taken for an option. */
  argumentFor(file: SourceFile): string {
    return this.nameOf(file).replace(/^[-@]/, `.${sep}$&`);
  }

  /** These files, and those whose names appear in them, directly or not: all that they can import. */
  namedFiles(first: readonly SourceFile[] = [this.entry]): SourceFile[] {
    const named = new Set(first);
    for (const { text } of named) {
      const words = new Set(wordsOf(text));
      const isNamed = ({ path }: SourceFile): boolean =>
        words.has(moduleName(path)) ||
        (dirname(path) !== dirname(this.entry.path) && words.has(basename(dirname(path))));
      for (const file of this.files.filter(isNamed)) named.add(file);
    }
    return [...named];
  }

  /** Fills the copy, and gives the path of the language's compiler or interpreter. */
  findTool(): Promise<string> {
    const { language, context } = this;
    this.copy.restore();
    const tool =
      context.tools.get(language) ?? findTool(language, context.project.folder, context.workspace, context.signal);
    context.tools.set(language, tool);
    return tool;
  }

  /** @throws CompileError */
  async compile(command: readonly string[]): Promise<void> {
    const message = await this.tryToCompile(command);
    if (message !== undefined) throw new CompileError(message);
  }

  /** Runs a compiler, and gives its message if it fails. */
  async tryToCompile(command: readonly string[], variables: NodeJS.ProcessEnv = {}): Promise<string | undefined> {
    const env = { ...sourceEnvironment(this.language, this.copy), ...variables };
    const launch = { command, cwd: this.folder, env, mergesOutput: true };
    const { fault, stdout, exit } = await execute(this.job, launch, TOOL_LIMITS, this.context.signal);
    if (fault === undefined) return undefined;
    if (fault === "time-out") return `The compiler was stopped after ${TOOL_LIMITS.milliseconds / 1000} s.`;
    assertRoom(this.job, stdout);
    return this.copy.withoutPaths(stdout.slice(0, LOG_KEPT)) || `The compiler ended with ${exit}.`;
  }

  /** The compiled `program`, as a build's outputs. */
  executable(): Map<string, Uint8Array> {
    const path = join(this.folder, this.program);
    const content = readFileSync(path);
    try {
      accessSync(path, constants.X_OK);
    } catch {
      throw temporaryFolderError("does not let programs run (it is mounted noexec)");
    }
    return new Map([[this.program, content]]);
  }
}
