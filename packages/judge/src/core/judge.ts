import { plural } from "@games/core-text";
import { defineKata, type KataDefinition } from "./define-kata";
import { compileFailure, flakyFailure, investigate } from "./failure";
import type { Findings } from "./findings";
import type { CheckOptions } from "./options";
import type { CheckpointResult, Failure, Report } from "./report";
import type { Runner } from "./runner";
import { Session } from "./session";
import { Survey } from "./survey";

export type { CheckOptions };

const CHECKPOINT_POINTS = 95;

/**
 * Runs a program on a kata's examples, checkpoints and random cases, and explains its first failure.
 *
 * @throws InputError `bad-kata`
 */
export async function judge(definition: KataDefinition, runner: Runner, options: CheckOptions = {}): Promise<Report> {
  const { timeout = 5000, signal, onProgress } = options;
  const defined = defineKata(definition);
  const kata = options.strict ? { ...defined, readings: defined.readings.slice(0, 1) } : defined;
  const session = new Session(kata, runner, timeout, signal);
  const survey = new Survey(kata, session, options);
  const report = ({ key: { reading }, checkpoints }: Findings, failure?: Failure): Report => ({
    title: kata.title,
    passed: failure === undefined,
    score: failure === undefined ? 100 : partialScore(checkpoints),
    cases: failure?.verdict === "compile-error" ? 0 : survey.count,
    checkpoints: failure?.verdict === "compile-error" ? checkpoints.map(blocked) : checkpoints,
    reading,
    departures: kata.describeReading?.(reading) ?? [],
    slowest: session.slowest,
    wentSerial: session.wentSerial && failure?.verdict !== "flaky",
    ...(failure && { failure }),
  });

  // Each round that ends in doubt makes the session more careful, until runs are alone and have the full time-out.
  for (;;) {
    const findings = await survey.proceed();
    const original = findings.first?.run;
    if (original === undefined) return report(findings);
    const uncompiled = findings.runs.find(({ fault }) => fault === "compile-error");
    if (uncompiled !== undefined) return report(findings, compileFailure(uncompiled));

    const result = await investigate(session, findings, original, ({ input }) =>
      onProgress?.(`A case fails; shrinking it, now ${plural(input.length, "character")}`),
    );
    const caseIndex = survey.indexOf(original.input);
    if ("verdict" in result) return report(findings, { ...result, caseIndex });
    if (result.run.wasAlone && !result.run.wasCutShort) {
      return report(findings, { ...flakyFailure(findings, result), caseIndex });
    }
    if (session.isOver) continue;
    const isInDoubt = session.learnFrom(result.run);
    survey.forget((run) => isInDoubt(run) && !findings.key.passes(run));
  }
}

function partialScore(checkpoints: readonly CheckpointResult[]): number {
  const passed = checkpoints.filter(({ status }) => status === "passed").length;
  return Math.floor((CHECKPOINT_POINTS * passed) / Math.max(1, checkpoints.length));
}

function blocked({ id, topic, title, topicTitle }: CheckpointResult): CheckpointResult {
  return { id, topic, title, topicTitle, status: "blocked" };
}
