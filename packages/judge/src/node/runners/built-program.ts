import { basename, dirname, join } from "node:path";
import { compileError, type Limits, type Outcome } from "../../core/runner";
import { FunctionHost } from "../../hosts/function-host";
import { withLastLine } from "../../hosts/last-line";
import type { Entry } from "../../languages/builder";
import { type Build, type BuildContext, Builder, CompileError } from "../../languages/builder";
import { build } from "../../languages/builds";
import { languageOf } from "../../languages/table";
import { sourceEnvironment } from "../../languages/tool";
import type { TrialOutcome } from "../../setup/trial";
import type { Way } from "../../setup/ways";
import { CopyPlan } from "../../system/copy-plan";
import { executeOn } from "../../system/execute";
import { PrivateCopy } from "../../system/private-copy";
import type { Launch } from "../../system/subprocess";
import { withUsageNote } from "../../system/usage";
import { assertRoom } from "../../system/workspace";
import { withMissingFile } from "./missing-file";
import { Pool } from "./pool";

/** What one job needs to run a program. */
interface Slot {
  readonly copy: PrivateCopy;
  readonly launch: Pick<Launch, "cwd" | "env">;
  readonly host: FunctionHost | undefined;
}

/** A path that every system can create. */
const PORTABLE_PATH = /^(?!.*[^/]{80})[^\0<>:"|?*]+$/;

/** A program that is built. Each job runs it in a private copy, which is put back before every run. */
export class BuiltProgram {
  private readonly workingFolder: string;
  private readonly plans = new Map<Way | undefined, CopyPlan>();
  private readonly slots = new Pool(() => this.newSlot());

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

  /** Runs it as a whole program. */
  run(way: Way, input: string | undefined, limits: Limits, signal: AbortSignal): Promise<TrialOutcome> {
    return this.slots.use(async ({ copy, launch, host }) => {
      await host?.stop();
      copy.plan = this.planFor(way);
      copy.restore(input);
      const command = [...this.built.command, ...(way.argumentFile ? [join(launch.cwd, way.argumentFile)] : [])];
      const outcome = await executeOn(way.stdin(input), copy.job, { ...launch, command }, limits, signal);
      return this.tidy(withMissingFile(withLastLine(copy.job, outcome), input ?? "", [launch.cwd]), copy);
    });
  }

  /** Loads it once, and calls the kata's function on each case. */
  call(inputs: readonly string[], limits: Limits, signal: AbortSignal): Promise<TrialOutcome> {
    return this.slots.use(async ({ copy, host }) => {
      copy.plan = this.planFor(undefined);
      if (!copy.isIntact()) {
        // While a process in the sandbox lives, it could put a link where we are about to write.
        if (copy.job.sandbox) await host?.stop();
        copy.restore();
      }
      return this.tidy(await (host as FunctionHost).call(inputs, limits, signal), copy);
    });
  }

  private newSlot(): Slot {
    const { context, language } = this.builder;
    const copy = new PrivateCopy(context.workspace.newJob(), this.builder.copy.plan);
    const launch = { cwd: copy.pathOf(this.workingFolder), env: sourceEnvironment(language, copy) };
    return {
      copy,
      launch,
      host:
        this.built.host &&
        new FunctionHost(copy.job, {
          command: this.built.host,
          requestFd: language.id === "python" ? 0 : 3,
          ...launch,
        }),
    };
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
    let stderr = builder.copy.withoutPaths(copy.withoutPaths(outcome.stderr));
    if (builder.language.foreignFrames) stderr = stderr.replace(builder.language.foreignFrames, "");
    for (const [compiled, original] of built.renamed ?? []) stderr = stderr.split(compiled).join(original);
    return withUsageNote({ ...outcome, stdout: copy.withoutPaths(outcome.stdout), stderr });
  }
}
