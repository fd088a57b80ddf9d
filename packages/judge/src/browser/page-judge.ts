import type { Kata } from "@games/core-text/check";
import { type Description, describeReport, judge, type Report } from "../core";
import type { RunRequest } from "../hosts/protocol";
import { type Setup, setUp } from "../setup/set-up";
import type { TrialOutcome } from "../setup/trial";
import { type PageSource, pageProgram } from "./source";
import { TIMEOUT } from "./timeout";

/** The page's side of a check. It owns the hosts, and stops a check by refusing a request. */
export interface Client {
  run(request: RunRequest): Promise<TrialOutcome>;
  onProgress(progress: string): void;
  onCheckpointPassed(id: string): void;
}

/** How a source did in a check or on one input, in words. */
export interface Feedback {
  readonly description: Description;
  /** Whether it is right, if that is known. */
  readonly isRight: boolean | undefined;
  readonly errorLine: number | undefined;
}

const NEVER_ABORTED = new AbortController().signal;

/** Finds out how a source takes its case. */
export function prepare(kata: Kata, source: PageSource, client: Client): Promise<Setup> {
  const program = pageProgram(kata, source, (request) => client.run(request));
  return setUp(kata, program, { timeout: TIMEOUT, signal: NEVER_ABORTED });
}

/** Checks a source. The page shows our own statement, so only that reading passes. */
export async function checkSource(
  kata: Kata,
  source: PageSource,
  client: Client,
): Promise<Feedback & { report: Report }> {
  const { runner, unexpectedWay } = await prepare(kata, source, client);
  const onProgress = (progress: string): void => client.onProgress(progress);
  const onCheckpointPassed = (id: string): void => client.onCheckpointPassed(id);
  const judged = await judge(kata, runner, { strict: true, timeout: TIMEOUT, onProgress, onCheckpointPassed });
  const report = { ...judged, setup: unexpectedWay === undefined ? undefined : [unexpectedWay] };
  return { report, description: describeReport(report), isRight: report.passed, errorLine: report.failure?.errorLine };
}
