import { dirname, join } from "node:path";
import { compileError, type Limits, type Outcome, type RunMode } from "../../core/runner";
import { ProcessHost } from "../../hosts/process-host";
import { withRunNotes } from "../../hosts/run-notes";
import { type Build, type BuildContext, Builder, CompileError, type Entry } from "../../languages/builder";
import { build } from "../../languages/builds";
import { sourceEnvironment } from "../../languages/tool";
import type { TrialOutcome } from "../../setup/trial";
import type { Way } from "../../setup/ways";
import type { CopyPlan } from "../../system/copy-plan";
import { executeOn } from "../../system/execute";
import { PrivateCopy } from "../../system/private-copy";
import type { ProcessOptions } from "../../system/subprocess";
import { withUsageNote } from "../../system/usage";
import { assertRoom } from "../../system/workspace";
import { HostPool } from "./host-pool";
import { withMissingFile } from "./missing-file";
import { planCopy } from "./plan-copy";
import { Pool } from "./pool";

/** A program that is built. Each job runs it in a private copy, which is put back before every run. */
export class BuiltProgram {
  private readonly workingFolder: string;
  private readonly plans = new Map<Way | undefined, CopyPlan>();
  private readonly copies = new Pool(() => this.newCopy());
  private readonly hostPools = new Map<string, HostPool>();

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
    const { usesHosts, workspace } = this.builder.context;
    return this.built.host !== undefined && usesHosts === true && !workspace.isSandboxed;
  }

  /** Runs it as a whole program. */
  run(
    way: Way,
    input: string | undefined,
    limits: Limits,
    signal: AbortSignal,
    mode: RunMode = {},
  ): Promise<TrialOutcome> {
    const stdin = way.stdin(input);
    const args = (copy: PrivateCopy): string[] => (way.argumentFile ? [join(this.cwdIn(copy), way.argumentFile)] : []);
    const tidy = (outcome: TrialOutcome, copy: PrivateCopy): TrialOutcome =>
      this.tidy(withMissingFile(outcome, input ?? "", [this.cwdIn(copy)]), copy);

    const hosts = this.hostsFor("run", mode);
    if (mode.inHost && this.hasHost && hosts.pays) {
      return hosts.use(this.planFor(way), input, async ({ copy, host }) =>
        tidy(await host.run(stdin, args(copy), limits, signal), copy),
      );
    }
    return this.copies.use(async (copy) => {
      copy.plan = this.planFor(way);
      copy.restore(input);
      const options = this.optionsIn(copy, [...this.built.command, ...args(copy)], mode);
      return tidy(withRunNotes(copy.job, await executeOn(stdin, copy.job, options, limits, signal)), copy);
    });
  }

  /** Loads it once, and calls the kata's function on each case. */
  call(inputs: readonly string[], limits: Limits, signal: AbortSignal, mode: RunMode = {}): Promise<TrialOutcome> {
    return this.hostsFor("call", mode).use(this.planFor(undefined), undefined, async ({ copy, host }) =>
      this.tidy(await host.call(inputs, limits, signal), copy),
    );
  }

  /** Starts a host for whole runs, so that it is ready by the time that the trial is over. */
  async startHost(way: Way, limits: Limits): Promise<void> {
    if (this.hasHost)
      await this.hostsFor("run", {}).use(this.planFor(way), undefined, ({ host }) => host.start(limits));
  }

  /** A host serves either calls or whole runs, and has its sleeps either skipped or real. */
  private hostsFor(requests: "call" | "run", mode: RunMode): HostPool {
    const key = `${requests} ${mode.realSleeps === true}`;
    const pool =
      this.hostPools.get(key) ??
      new HostPool(() => {
        const copy = this.newCopy();
        return { copy, host: new ProcessHost(copy.job, this.optionsIn(copy, this.built.host ?? [], mode)) };
      });
    this.hostPools.set(key, pool);
    return pool;
  }

  private planFor(way: Way | undefined): CopyPlan {
    const plan = this.plans.get(way) ?? planCopy(this.builder, this.built, this.workingFolder, way);
    this.plans.set(way, plan);
    return plan;
  }

  private newCopy(): PrivateCopy {
    return new PrivateCopy(this.builder.context.workspace.newJob(), this.builder.copy.plan);
  }

  private cwdIn(copy: PrivateCopy): string {
    return copy.pathOf(this.workingFolder);
  }

  private optionsIn(copy: PrivateCopy, command: readonly string[], { realSleeps }: RunMode): ProcessOptions {
    const env = { ...sourceEnvironment(this.builder.language, copy), GAMES_REAL_SLEEPS: realSleeps ? "1" : undefined };
    return { command, cwd: this.cwdIn(copy), env };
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
