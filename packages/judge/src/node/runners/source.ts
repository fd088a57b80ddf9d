import { basename, join } from "node:path";
import { printable } from "@games/core-text";
import type { Kata } from "@games/core-text/check";
import type { Limits, Outcome, Runner } from "../../core/runner";
import type { LanguageId } from "../../languages/table";
import { mayDefineFunction, stdinFor } from "../../source/inspect";
import { kataFilePaths } from "../../source/kata-file";
import { withHints } from "../../source/output-hints";
import { type Call, type RunnableSource, sourceRunner } from "../../source/source-runner";
import { type Build, Builder, CompileError, sourceEnvironment } from "../build/builder";
import { buildC } from "../build/c";
import { buildJava } from "../build/java";
import { buildJavaScript } from "../build/javascript";
import { buildPython } from "../build/python";
import { levelsUp, PrivateCopy } from "../files/private-copy";
import { type Workspace, writeWithFolders } from "../files/workspace";
import { execute } from "../process/execute";
import type { Source } from "../program";
import { readProject } from "../sources/find-source";
import { habitsOf } from "../sources/habits";
import { FunctionHost } from "./function-host";
import { missesFile } from "./missing-file";
import { Pool } from "./pool";

const BUILDS: Readonly<Record<LanguageId, (builder: Builder) => Build | Promise<Build>>> = {
  javascript: buildJavaScript,
  typescript: buildJavaScript,
  python: buildPython,
  java: buildJava,
  c: buildC,
  cpp: buildC,
};

/** Builds a source, and gives what runs it. If it does not compile, every run says so. */
export async function builtRunner(
  kata: Kata,
  source: Source,
  workspace: Workspace,
  { jobs, timeout, signal }: { readonly jobs: number; readonly timeout: number; readonly signal: AbortSignal },
): Promise<Runner> {
  const project = readProject(source);
  const { language, entry } = project;
  const names = language.callsFunctions ? (kata.functionNames ?? []) : [];
  const fileNames = [...new Set([source.inputFile, kata.inputFile])].filter((name) => name !== undefined);
  const habits = habitsOf(project, fileNames);
  const builder = new Builder(project, workspace, mayDefineFunction(entry.text, names) ? names : [], habits, signal);
  try {
    const built = runnable(kata, builder, await BUILDS[language.id](builder), fileNames);
    return await sourceRunner(kata, { ...built, jobs }, { timeout, signal });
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
    return { jobs, inputHint: "", run: async () => outcome };
  }
}

/** The ways to run a build, each job in a private copy. `fileNames` are those under which it finds each case. */
function runnable(
  kata: Kata,
  builder: Builder,
  build: Build,
  fileNames: readonly string[],
): Omit<RunnableSource, "jobs"> {
  const { project, workspace, habits } = builder;
  const places = fileNames.flatMap((name) => (name === kata.inputFile ? kataFilePaths(name) : [name]));
  const inputFiles = [...new Set(places.flatMap((place) => [join(place), join(build.codeFolder, place)]))];
  const nesting = builder.nesting(Math.max(3, ...inputFiles.map(levelsUp)));
  const pool = new Pool(() => {
    const job = workspace.newJob();
    const copy = new PrivateCopy(job, { nesting, inputFiles, removesNewFiles: true, fill: build.fill });
    const place = { cwd: copy.workingFolder, env: sourceEnvironment(job) };
    return { job, copy, place, host: build.host && new FunctionHost(job, { ...build.host, ...place }) };
  });
  const explain = (outcome: Outcome, copy: PrivateCopy, hint?: string): Outcome =>
    withHints({ ...outcome, stderr: copy.withoutPath(outcome.stderr) }, hint, ...habits.warnings);

  const call = (input: string, limits: Limits, signal: AbortSignal): Promise<Call> =>
    pool.use(async ({ copy, host }) => {
      copy.prepare(input);
      return explain(await (host as FunctionHost).call(input, limits, signal), copy);
    });

  const run = (input: string, limits: Limits, signal: AbortSignal): Promise<Outcome> =>
    pool.use(async ({ job, copy, place, host }) => {
      await host?.stop();
      copy.prepare(input);
      const stdinFile = writeWithFolders(join(job.folder, "input.txt"), stdinFor(project.entry.text, input));
      const command = habits.needsPath ? [...build.command, stdinFile] : build.command;
      const ended = await execute(job, { ...place, command, stdinFile }, limits, signal);
      const isFalseCrash = build.hasRandomStatus && ended.fault === "crash" && /^exit status \d{1,3}$/.test(ended.exit);
      const outcome = isFalseCrash ? { ...ended, fault: undefined } : ended;
      return explain(outcome, copy, missesFile(outcome, { kata, input, folder: place.cwd, root: copy.root, habits }));
    });

  return {
    name: printable(basename(project.entry.path)),
    text: project.entry.text,
    readsInput: habits.readsInput,
    inputHint: describeInput(fileNames, habits.dataFile),
    run,
    call: build.host && call,
  };
}

function describeInput(fileNames: readonly string[], dataFile: string | undefined): string {
  const files = fileNames.map((name) => printable(name)).join(" and ");
  const advice = dataFile ? ` If the program reads ${dataFile} instead, add --input-file ${dataFile}.` : "";
  return `Each case is sent to the program's standard input${files && `, and is written to ${files} in its working folder`}.${advice}`;
}
