import { plural } from "@games/core-text";
import type { AnswerKey } from "./answer-key";
import { CaseRuns } from "./case-runs";
import { blocked } from "./checkpoints";
import type { KataDefinition } from "./define-kata";
import { withEarnedTicks } from "./earned";
import { examine } from "./examine";
import { compileFailure, explainFailure, flakyFailure } from "./failure";
import { type Findings, firstFailure, firstWrongRun } from "./findings";
import { investigate } from "./investigate";
import { LaterCases } from "./later-cases";
import { Launcher } from "./launcher";
import type { JudgeOptions } from "./options";
import type { Failure, Report } from "./report";
import { verdictOf } from "./results";
import type { Runner } from "./runner";
import { Standard } from "./standard";

/**
 * Runs a program on a kata's checkpoints, examples and random cases, and explains its first failure.
 *
 * @throws InputError `bad-kata`
 */
export async function judge(definition: KataDefinition, runner: Runner, options: JudgeOptions = {}): Promise<Report> {
  return new Check(definition, runner, options).run();
}

/** One check of one program. */
class Check {
  private readonly standard: Standard;
  private readonly launcher: Launcher;
  /** The cases that are always run: those of the checkpoints, and the examples. */
  private readonly opening: ReadonlySet<string>;
  private readonly runs: CaseRuns;
  private readonly later: LaterCases;

  constructor(
    definition: KataDefinition,
    runner: Runner,
    private readonly options: JudgeOptions,
  ) {
    this.standard = new Standard(definition, options);
    this.launcher = new Launcher(this.standard.kata, runner, options.timeout ?? 5000, options.signal);
    this.opening = this.standard.openingCases;
    this.runs = new CaseRuns(this.launcher, [...this.opening], ({ input }) => this.showProgress(input));
    this.later = new LaterCases(this.standard.laterCases(), () => this.showProgress());
  }

  /** Each failure that cannot be repeated makes the launcher more careful, and starts another round. */
  async run(): Promise<Report> {
    const { launcher, runs } = this;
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
      if (first === undefined) return this.report(findings);
      const result = await investigate(findings, first, ({ input }) =>
        this.options.onProgress?.(`A case fails; shrinking it, now ${plural(input.length, "character")}`),
      );
      const caseIndex = this.options.cases && this.later.indexes.get(first.run.input);
      if (!("again" in result)) {
        return this.report(findings, { ...(await explainFailure(findings, { ...first, run: result })), caseIndex });
      }
      if (result.run.wasAlone && !result.run.wasCutOff) {
        return this.report(findings, { ...flakyFailure(findings, result), caseIndex });
      }
      if (launcher.isOver) continue;
      const isInDoubt = launcher.learnFrom(result.run);
      runs.forget((run) => isInDoubt(run) && (run.habit !== undefined || !findings.statement.passes(run)));
    }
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
      slowest: this.launcher.slowest,
      wentSerial: this.launcher.wentSerial && failure?.verdict !== "flaky",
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
