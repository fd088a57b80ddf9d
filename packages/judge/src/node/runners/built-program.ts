import { basename, dirname, join } from "node:path";
import { compileError, type Limits, type Outcome, type RunMode } from "../../core/runner";
import { ProcessHost } from "../../hosts/process-host";
import { withRunNotes } from "../../hosts/run-notes";
import { type Build, type BuildContext, Builder, CompileError, type Entry } from "../../languages/builder";
import { build } from "../../languages/builds";
import { languageOf } from "../../languages/table";
import { sourceEnvironment } from "../../languages/tool";
import type { TrialOutcome } from "../../setup/trial";
import type { Way } from "../../setup/ways";
import { CopyPlan } from "../../system/copy-plan";
import { executeOn } from "../../system/execute";
import { PrivateCopy } from "../../system/private-copy";
import type { ProcessOptions } from "../../system/subprocess";
import { withUsageNote } from "../../system/usage";
import { assertRoom } from "../../system/workspace";
import { withMissingFile } from "./missing-file";
import { Pool } from "./pool";

/** A private copy, and the host that runs in it. */
interface HostedCopy {
  readonly copy: PrivateCopy;
  readonly host: ProcessHost;
}

/** A host takes two or three times as long to start as the program does. So it is given up if more runs than these end it. */
const HOST_ENDINGS = { atFirst: 2, share: 1 / 3 };
/** A path that every system can create. */
const PORTABLE_PATH = /^(?!.*[^/]{80})[^\0<>:"|?*]+$/;

/** A program that is built. Each job runs it in a private copy, which is put back before every run. */
export class BuiltProgram {
  private readonly workingFolder: string;
  private readonly plans = new Map<Way | undefined, CopyPlan>();
  private readonly copies = new Pool(() => this.newCopy());
  /** A host serves either calls or whole runs, and has its sleeps either skipped or real. */
  private readonly hostPools = new Map<string, Pool<HostedCopy>>();
  private readonly hosted = { runs: 0, endings: 0 };

  /** Builds an entry. If it does not compile, this gives the outcome that every run would have. */
  static async of(entry: Entry, context: BuildContext): Promise<BuiltProgram | Outcome> {
    const builder = new Builder(entry, context);
    try {
      return new BuiltProgram(builder, await build(builder));
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      return compileError(error.message, error.line);
    }
  }

  private constructor(
    private readonly builder: Builder,
    readonly built: Build,
  ) {
    this.workingFolder = built.workingFolder ?? dirname(builder.entry.path);
  }

  /** Whether it can run in a host as a whole program. */
  get hasHost(): boolean {
    const { usesHosts = true, workspace } = this.builder.context;
    return this.built.host !== undefined && usesHosts && !workspace.isSandboxed;
  }

  /** Runs it as a whole program. */
  run(
    way: Way,
    input: string | undefined,
    limits: Limits,
    signal: AbortSignal,
    mode: RunMode = {},
  ): Promise<TrialOutcome> {
    const { hosted } = this;
    const stdin = way.stdin(input);
    const args = (copy: PrivateCopy): string[] => (way.argumentFile ? [join(this.cwdIn(copy), way.argumentFile)] : []);
    const tidy = (outcome: TrialOutcome, copy: PrivateCopy): TrialOutcome =>
      this.tidy(withMissingFile(outcome, input ?? "", [this.cwdIn(copy)]), copy);

    if (mode.inHost && this.hasHost && hosted.endings <= HOST_ENDINGS.atFirst + HOST_ENDINGS.share * hosted.runs) {
      return this.useHost(way, input, mode, async ({ copy, host }) => {
        const outcome = await host.run(stdin, args(copy), limits, signal);
        hosted.runs++;
        if (!host.isAlive) hosted.endings++;
        return tidy(outcome, copy);
      });
    }
    return this.copies.use(async (copy) => {
      copy.plan = this.planFor(way);
      copy.restore(input);
      const launch = this.launchIn(copy, [...this.built.command, ...args(copy)], mode);
      return tidy(withRunNotes(copy.job, await executeOn(stdin, copy.job, launch, limits, signal)), copy);
    });
  }

  /** Loads it once, and calls the kata's function on each case. */
  call(inputs: readonly string[], limits: Limits, signal: AbortSignal, mode: RunMode = {}): Promise<TrialOutcome> {
    return this.useHost(undefined, undefined, mode, async ({ copy, host }) =>
      this.tidy(await host.call(inputs, limits, signal), copy),
    );
  }

  /** Starts a host for whole runs, so that it is ready by the time that the trial is over. */
  async startHost(way: Way, limits: Limits): Promise<void> {
    if (this.hasHost) await this.useHost(way, undefined, {}, ({ host }) => host.start(limits));
  }

  /** Lends out a host, whose copy has been put back. */
  private useHost<Result>(
    way: Way | undefined,
    input: string | undefined,
    mode: RunMode,
    work: (hosted: HostedCopy) => Promise<Result>,
  ): Promise<Result> {
    const key = `${way === undefined} ${mode.realSleeps === true}`;
    const pool = this.hostPools.get(key) ?? new Pool(() => this.newHost(mode));
    this.hostPools.set(key, pool);
    return pool.use(async ({ copy, host }) => {
      copy.plan = this.planFor(way);
      // While a process in the sandbox lives, it could put a link where we are about to write.
      if (copy.job.sandbox && copy.isIntact()) return work({ copy, host });
      if (copy.job.sandbox) await host.stop();
      try {
        copy.restore(input);
      } catch {
        // On Windows, a file that the program has left open cannot be removed.
        await host.stop();
        copy.restore(input);
      }
      return work({ copy, host });
    });
  }

  private newCopy(): PrivateCopy {
    return new PrivateCopy(this.builder.context.workspace.newJob(), this.builder.copy.plan);
  }

  private newHost(mode: RunMode): HostedCopy {
    const copy = this.newCopy();
    return { copy, host: new ProcessHost(copy.job, this.launchIn(copy, this.built.host ?? [], mode)) };
  }

  private cwdIn(copy: PrivateCopy): string {
    return copy.pathOf(this.workingFolder);
  }

  private launchIn(copy: PrivateCopy, command: readonly string[], { realSleeps }: RunMode): ProcessOptions {
    const env = { ...sourceEnvironment(this.builder.language, copy), GAMES_REAL_SLEEPS: realSleeps ? "1" : undefined };
    return { command, cwd: this.cwdIn(copy), env };
  }

  /** A call of the function has no way, because no file holds its case. */
  private planFor(way: Way | undefined): CopyPlan {
    const known = this.plans.get(way);
    if (known !== undefined) return known;
    const { workingFolder, built, builder } = this;
    const { project } = builder.context;
    const plan = new CopyPlan(project, builder.files);
    plan.add(workingFolder, { kind: "folder" });
    plan.addDataFromAbove(workingFolder, built.sources.map(({ text }) => text).join("\n"), (path) => !languageOf(path));
    for (const [name, bytes] of built.outputs ?? []) plan.add(workingFolder, { kind: "file", bytes }, name);

    const given = way === undefined || project.inputFile === undefined ? [] : [project.inputFile];
    const names = way?.files ?? [];
    for (const name of way?.replacedFile ? [...given, way.replacedFile] : given) plan.replaceWithCase(basename(name));
    for (const name of [...given, ...names.filter((each) => PORTABLE_PATH.test(each))]) {
      for (const folder of [workingFolder, dirname(builder.entry.path)]) plan.add(folder, { kind: "case" }, name);
    }
    this.plans.set(way, plan);
    return plan;
  }

  /** Leaves out what the user would not know: the paths of private copies, and the frames of libraries. */
  private tidy(outcome: TrialOutcome, copy: PrivateCopy): TrialOutcome {
    const { builder, built } = this;
    if (outcome.fault === "crash") assertRoom(copy.job, outcome.stderr);
    let stderr = builder.copy.withoutPaths(copy.withoutPaths(outcome.stderr.replaceAll("\r\n", "\n")));
    if (builder.language.foreignFrames) stderr = stderr.replace(builder.language.foreignFrames, "");
    for (const [compiled, original] of built.renamed ?? []) stderr = stderr.split(compiled).join(original);
    return withUsageNote({ ...outcome, stdout: copy.withoutPaths(outcome.stdout), stderr });
  }
}
