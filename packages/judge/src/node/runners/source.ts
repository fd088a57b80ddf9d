import { basename, join } from "node:path";
import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Limits, Outcome, Runner } from "../../core/runner";
import { mayDefineFunction } from "../../source/inspect";
import type { LanguageId } from "../../source/languages";
import { type Build, Builder, CompileError, sourceEnvironment } from "../build/builder";
import { buildC } from "../build/c";
import { buildJava } from "../build/java";
import { buildJavaScript } from "../build/javascript";
import { buildPython } from "../build/python";
import { type Layout, levelsUp, PrivateCopy } from "../files/private-copy";
import { type Job, type Workspace, writeWithFolders } from "../files/workspace";
import { explainRun } from "../hints/explain-run";
import { execute } from "../process/execute";
import type { Source } from "../program";
import { readProject } from "../sources/find-source";
import { habitsOf } from "../sources/habits";
import { type Call, FunctionHost } from "./function-host";
import { prefersFunction } from "./function-or-program";
import { Pool } from "./pool";

const BUILDS: Readonly<Record<LanguageId, (builder: Builder) => Build | Promise<Build>>> = {
  javascript: buildJavaScript,
  typescript: buildJavaScript,
  python: buildPython,
  java: buildJava,
  c: buildC,
  cpp: buildC,
};

/** Where the kata's file is put, from the working folder. Visual Studio runs a program two or three folders down. */
const KATA_FILE_FOLDERS = [".", "..", "../..", "../../.."];

/** Builds a source, and gives what runs it. If it does not compile, every run says so. */
export async function sourceRunner(
  kata: Kata,
  source: Source,
  workspace: Workspace,
  { timeout, signal }: { readonly timeout: number; readonly signal: AbortSignal },
): Promise<Omit<Runner, "jobs">> {
  const project = readProject(source);
  const { language, entry } = project;
  const names = language.callsFunctions ? (kata.functionNames ?? []) : [];
  const fileNames = [...new Set([source.inputFile, kata.inputFile])].filter((name) => name !== undefined);
  const habits = habitsOf(project, fileNames);
  const builder = new Builder(project, workspace, mayDefineFunction(entry.text, names) ? names : [], habits, signal);
  try {
    const runner = new SourceRunner(kata, builder, await BUILDS[language.id](builder), fileNames);
    if (runner.callsFunction && habits.readsInput) {
      runner.callsFunction = await prefersFunction(kata, runner, timeout, signal);
    }
    return runner;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const outcome: Outcome = {
      fault: "compile-error",
      exit: "an error",
      stdout: "",
      stderr: error.message,
      milliseconds: 0,
      hints: habits.warnings,
    };
    return { inputHint: "", run: async () => outcome };
  }
}

interface Slot {
  readonly job: Job;
  readonly copy: PrivateCopy;
  readonly env: NodeJS.ProcessEnv;
  readonly host: FunctionHost | undefined;
}

class SourceRunner {
  callsFunction: boolean;
  private readonly pool: Pool<Slot>;

  constructor(
    private readonly kata: Kata,
    private readonly builder: Builder,
    private readonly build: Build,
    /** The names under which the program finds each case. */
    private readonly fileNames: readonly string[],
  ) {
    this.callsFunction = builder.functionNames.length > 0;
    const places = fileNames.flatMap((name) =>
      name === kata.inputFile ? KATA_FILE_FOLDERS.map((up) => join(up, name)) : [name],
    );
    const inputFiles = [...new Set(places.flatMap((place) => [join(place), join(build.codeFolder, place)]))];
    const layout: Layout = {
      nesting: builder.nesting(Math.max(3, ...inputFiles.map(levelsUp))),
      inputFiles,
      removesNewFiles: true,
      fill: build.fill,
    };
    this.pool = new Pool(() => {
      const job = builder.workspace.newJob();
      const copy = new PrivateCopy(job, layout);
      const env = sourceEnvironment(job);
      return {
        job,
        copy,
        env,
        host: build.host && new FunctionHost(job, { ...build.host, cwd: copy.workingFolder, env }),
      };
    });
  }

  get inputHint(): string {
    const { project, habits } = this.builder;
    const names = project.language.callsFunctions ? this.kata.functionNames?.join(" or ") : undefined;
    if (this.callsFunction) return `Each case reaches the program as the arguments of its function (${names}).`;
    const files = this.fileNames.map((name) => printable(name)).join(" and ");
    const entry = printable(basename(project.entry.path));
    return [
      names && `No function ${names} could be called in ${entry}, so it is run as a whole program.`,
      `Each case is sent to the program's standard input${files && `, and is written to ${files} in its working folder`}.`,
      habits.dataFile && `If the program reads ${habits.dataFile} instead, add --input-file ${habits.dataFile}.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  async run(input: string, limits: Limits, signal: AbortSignal): Promise<Outcome> {
    if (this.callsFunction) {
      const { isMissing, isCutShort: _, ...outcome } = await this.call(input, limits, signal);
      if (!isMissing) return outcome;
      this.callsFunction = false;
    }
    const outcome = await this.runProgram(input, limits, signal);
    // A program that reads nothing and prints nothing may have misnamed its function.
    const isSilent = outcome.fault === undefined && outcome.stdout.trim() === "" && !this.builder.habits.readsStdin;
    return isSilent ? { ...outcome, hints: outcome.hints ?? [this.inputHint] } : outcome;
  }

  call(input: string, limits: Limits, signal: AbortSignal): Promise<Call> {
    return this.pool.use(async ({ copy, host }) => {
      copy.prepare(input);
      return this.explain(await (host as FunctionHost).call(input, limits, signal), input, copy, true);
    });
  }

  runProgram(input: string, limits: Limits, signal: AbortSignal): Promise<Outcome> {
    return this.pool.use(async ({ job, copy, env, host }) => {
      await host?.stop();
      copy.prepare(input);
      const { needsLineEnd, needsPath } = this.builder.habits;
      const text = needsLineEnd && !input.endsWith("\n") ? `${input}\n` : input;
      const stdinFile = writeWithFolders(join(job.folder, "input.txt"), text);
      const command = needsPath ? [...this.build.command, stdinFile] : this.build.command;
      const outcome = await execute(job, { command, cwd: copy.workingFolder, env, stdinFile }, limits, signal);
      const isFalseCrash =
        this.build.hasRandomStatus && outcome.fault === "crash" && /^exit status \d{1,3}$/.test(outcome.exit);
      return this.explain(isFalseCrash ? { ...outcome, fault: undefined } : outcome, input, copy, false);
    });
  }

  private explain(outcome: Outcome, input: string, { workingFolder, root }: PrivateCopy, isCall: boolean): Outcome {
    const { kata, builder } = this;
    return explainRun(outcome, { kata, input, folder: workingFolder, root, habits: builder.habits, isCall });
  }
}
