import { plural } from "@games/core-text";
import type { AnswerKey } from "./answer-key";
import { CaseRuns } from "./case-runs";
import { blocked } from "./checkpoints";
import type { KataDefinition } from "./define-kata";
import { withEarnedTicks } from "./earned";
import { examine } from "./examine";
import { compileFailure, diagnoseFailure, flakyFailure } from "./failure";
import { type Findings, firstFailure, firstWrongRun } from "./findings";
import { confirmFailure, confirmsPass, repeatsTrial } from "./host-checks";
import { investigate } from "./investigate";
import { LaterCases, repeatable } from "./later-cases";
import { Launcher } from "./launcher";
import type { JudgeOptions } from "./options";
import type { Failure, Report } from "./report";
import { verdictOf } from "./results";
import type { FailedRun, Run } from "./run";
import { type RunMode, type Runner, wasStopped } from "./runner";
import { Standard } from "./standard";
import { withoutUnjudgedRuns } from "./unjudged";

/**
 * Runs a program on a kata's checkpoints, examples and random cases, and explains its first failure.
 *
 * @throws InputError `bad-kata` or `busy-machine`
 */
export async function judge(definition: KataDefinition, runner: Runner, options: JudgeOptions = {}): Promise<Report> {
  const all = { ...options, cases: options.cases && repeatable(options.cases) };
  const standard = new Standard(definition, all);
  const { asOnlineJudge } = standard.kata;
  const fullTimeouts = asOnlineJudge || options.fullTimeouts;
  let mode: RunMode = asOnlineJudge ? { realSleeps: true } : { inHost: runner.hasHost && options.hosts !== false };
  for (;;) {
    const result: Report | Restart = await new Check(standard, runner, { ...all, fullTimeouts }, mode).run();
    if (!("restartIn" in result)) return result;
    mode = result.restartIn;
  }
}

/** A shortcut has changed a result. All that was found with it is dropped, and the check starts again in this mode. */
interface Restart {
  readonly restartIn: RunMode;
}

const WITHOUT_HOST: Restart = { restartIn: {} };
const WITH_REAL_SLEEPS: Restart = { restartIn: { realSleeps: true } };

/** One check of one program, in one mode. */
class Check {
  private readonly launcher: Launcher;
  /** The cases that are always run: those of the checkpoints, and the examples. */
  private readonly opening: ReadonlySet<string>;
  private readonly runs: CaseRuns;
  private readonly later: LaterCases;

  constructor(
    private readonly standard: Standard,
    runner: Runner,
    private readonly options: JudgeOptions,
    private readonly mode: RunMode,
  ) {
    this.launcher = new Launcher(standard.kata, runner, options, mode);
    this.opening = this.standard.openingCases;
    this.runs = new CaseRuns(this.launcher, [...this.opening], ({ input }) => this.showProgress(input));
    this.later = new LaterCases(this.standard.laterCases(), () => this.showProgress());
  }

  /** Each failure that cannot be repeated makes the launcher more careful, and starts another round. */
  async run(): Promise<Report | Restart> {
    const { launcher, runs, mode } = this;
    if (mode.inHost && !(await repeatsTrial(launcher, this.standard.keys[0] as AnswerKey))) return WITHOUT_HOST;
    for (;;) {
      const findings = withEarnedTicks(await this.runCases());
      const uncompiled = runs.all.find(({ fault }) => fault === "compile-error");
      if (uncompiled) {
        return this.report(
          { ...findings, marks: findings.marks.map((mark) => blocked(mark)) },
          compileFailure(uncompiled),
        );
      }

      const first = firstFailure(findings);
      if (!first) return mode.inHost && !(await confirmsPass(findings)) ? WITHOUT_HOST : this.report(findings);
      const result = await investigate(findings, first, this.options, ({ input }) =>
        this.options.onProgress?.(`A case fails; shrinking it, now ${plural(input.length, "character")}`),
      );
      if (!("again" in result)) return this.reportFailure(findings, first, result);

      const { run, again } = result;
      const wasSlow = run.wasCutOff && again.milliseconds > run.milliseconds;
      if (mode.inHost && !wasSlow) return WITHOUT_HOST;
      if (run.wasAlone && !run.wasCutOff) {
        if (!mode.realSleeps && (run.skippedSleep || again.skippedSleep)) return WITH_REAL_SLEEPS;
        const [judged] = withoutUnjudgedRuns(findings, { run });
        return this.report(judged, { ...flakyFailure(judged, result), caseIndex: this.indexOf(first) });
      }
      if (launcher.isOver) continue;
      const isInDoubt = launcher.learnFrom(run);
      runs.forget((each) => isInDoubt(each) && (each.habit !== undefined || !findings.statementKey.passes(each)));
    }
  }

  /** Reports a failure that can be repeated, unless a host or a skipped sleep turns out to have caused it. */
  private async reportFailure(findings: Findings, first: FailedRun, smallest: Run): Promise<Report | Restart> {
    const run = this.mode.inHost ? await confirmFailure(findings, { ...first, run: smallest }) : smallest;
    if (run === undefined) return WITHOUT_HOST;
    if (run.skippedSleep && !this.mode.realSleeps) {
      // A program may count on its sleeps, as when it waits for a thread.
      const real = await this.launcher.repeat(run, WITH_REAL_SLEEPS.restartIn);
      if (!wasStopped(real) && !findings.statementKey.agree(run, real)) return WITH_REAL_SLEEPS;
    }
    const [judged, shown] = withoutUnjudgedRuns(findings, { ...first, run });
    const failure = await diagnoseFailure(judged, shown);
    return this.report(judged, { ...failure, caseIndex: this.indexOf(first) });
  }

  private indexOf({ run }: FailedRun): number | undefined {
    return this.options.cases && this.later.indexes.get(run.input);
  }

  /** All the opening cases are run, to show which rules work. The later cases are run only while nothing is wrong. */
  private async runCases(): Promise<Findings> {
    for (let hasMore = true; ; ) {
      const findings = await examine(this.standard, this.runs);
      if (!hasMore || firstWrongRun(findings)) return findings;
      hasMore = await this.later.runUntilWrong(this.runs, findings.bestKeys);
    }
  }

  private report(findings: Findings, failure?: Failure): Report {
    return {
      ...verdictOf(findings, failure),
      cases: failure?.verdict === "compile-error" ? 0 : this.count,
      hosted: this.mode.inHost === true,
      slowest: this.launcher.slowest,
      wentSerial: this.launcher.wentSerial && failure?.verdict !== "flaky",
      wasCutOff: findings.marks.some(
        ({ status, run, waitsFor }) => status === "blocked" && !waitsFor && run?.wasCutOff,
      ),
    };
  }

  private get count(): number {
    return [...this.opening].filter((input) => this.runs.get(input)).length + this.later.count;
  }

  private showProgress(input?: string): void {
    const { cases: own, count = 100, onProgress, onCheckpointPassed } = this.options;
    const total = own === undefined ? this.opening.size + count : "length" in own && own.length;
    onProgress?.(total ? `Case ${this.count} of ${total}` : `Case ${this.count}`);
    if (input === undefined || onCheckpointPassed === undefined) return;
    const { checkpoints, keys } = this.standard;
    const key = keys[0] as AnswerKey;
    for (const { id, cases, part, habit, earnedBy } of checkpoints) {
      if (habit || earnedBy || !cases.includes(input)) continue;
      if (cases.map((each) => this.runs.get(each)).every((run) => run && key.passes(run, part))) onCheckpointPassed(id);
    }
  }
}
